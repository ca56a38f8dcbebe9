package saraf.data.format;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the files' classes in their paths. The class is the nearest part that differs in more than a date or a number:
 * the file's name up to its first dot, or else a folder above it.
 */
public final class PathClasses {
    private static final int LEVELS = 4;
    private static final Pattern DATE =
            Pattern.compile("[-_ ]*\\d{4}-\\d\\d-\\d\\d([-_ T]\\d\\d[-_:.]?\\d\\d([-_:.]?\\d\\d)?)?");
    private static final Pattern NUMBER = Pattern.compile("[-_ ]*(\\d[-_ \\d]*|\\(\\d+\\))$");

    private final List<List<String>> parts;

    private PathClasses(List<List<String>> parts) {
        this.parts = parts;
    }

    /** A class for each file. Any part of its path that is a {@code known} class wins. */
    public static List<String> of(List<Path> files, UnaryOperator<String> tidy, Collection<String> known) {
        List<List<String>> parts = files.stream().map(file -> parts(file, tidy)).toList();
        List<String> guesses = new PathClasses(parts).guess();
        return IntStream.range(0, files.size())
                .mapToObj(file -> known.contains(guesses.get(file))
                        ? guesses.get(file)
                        : parts.get(file).stream()
                                .flatMap(part -> List.of(part, unnumbered(part)).stream())
                                .filter(known::contains)
                                .findFirst()
                                .orElse(guesses.get(file)))
                .toList();
    }

    public static String unnumbered(String name) {
        return NUMBER.matcher(name).replaceFirst("");
    }

    private static List<String> parts(Path file, UnaryOperator<String> tidy) {
        Path path = file.toAbsolutePath().normalize();
        return IntStream.range(0, LEVELS)
                .mapToObj(level -> {
                    int index = path.getNameCount() - 1 - level;
                    String name =
                            index < 0 ? "" : tidy.apply(path.getName(index).toString());
                    return DATE.matcher(level == 0 ? name.replaceFirst("\\..*", "") : name)
                            .replaceFirst("")
                            .replaceFirst("^[-_ ]+(?=\\D)", "");
                })
                .toList();
    }

    private List<String> guess() {
        for (int level = 0; level < LEVELS; level++) {
            Map<String, Long> series = series(level);
            if (series.size() > 1 && !series.containsKey("") && !isEachItsOwn(level, series)) {
                boolean numbered = !series.containsValue(1L) && !(level == 0 && sharesNameInAFolder());
                return names(level).stream()
                        .map(name -> numbered ? unnumbered(name) : name)
                        .toList();
            }
        }
        // Only numbers differ, as in speed1/01.csv and speed2/01.csv, so the outermost are the classes.
        int level = LEVELS - 1;
        while (level > 0 && (distinct(level) == 1 || names(level).contains(""))) {
            level--;
        }
        int found = level;
        return parts.stream()
                .map(path -> path.subList(found, LEVELS).stream()
                        .filter(name -> !name.isEmpty())
                        .findFirst()
                        .orElse("data"))
                .toList();
    }

    /** How many different names each name has once its number is dropped. */
    private Map<String, Long> series(int level) {
        return names(level).stream()
                .distinct()
                .collect(Collectors.groupingBy(PathClasses::unnumbered, Collectors.counting()));
    }

    /** Names such as dog/rex and dog/fido, which few files share, are no classes if there are folders to be those. */
    private boolean isEachItsOwn(int level, Map<String, Long> series) {
        long above = level + 1 < LEVELS ? distinct(level + 1) : 1;
        long lone = names(level).stream()
                .collect(Collectors.groupingBy(PathClasses::unnumbered, Collectors.counting()))
                .values()
                .stream()
                .filter(files -> files == 1)
                .count();
        return above > 1 && 2 * lone > series.size() && series.size() > 2 * above;
    }

    /** With speed1.a.csv and speed1.b.csv, the number is part of the class. */
    private boolean sharesNameInAFolder() {
        return parts.stream().distinct().count() < parts.size()
                && names(0).stream().anyMatch(name -> !unnumbered(name).equals(name));
    }

    private long distinct(int level) {
        return names(level).stream().distinct().count();
    }

    private List<String> names(int level) {
        return parts.stream().map(path -> path.get(level)).toList();
    }
}
