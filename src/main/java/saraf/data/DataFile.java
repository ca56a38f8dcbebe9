package saraf.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import saraf.Mistake;
import saraf.Words;

/** A file to read, and the class that its name gives it. */
record DataFile(Path path, String label) {
    private static final int DEEPEST_FOLDER = 8;

    /** The files, and those in the folders, in a fixed order. */
    static List<DataFile> list(List<Path> given, ReadOptions options, Notes notes) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (Path path : given) {
            if (!Files.exists(path)) {
                throw new Mistake("there is no file or folder " + path + ": check the name");
            }
            paths.addAll(Files.isDirectory(path) ? tablesIn(half(path, options, notes), notes) : List.of(path));
        }
        Map<String, Long> series =
                paths.stream().collect(Collectors.groupingBy(path -> unnumbered(stem(path)), Collectors.counting()));
        boolean numbered = series.size() > 1 && !series.containsValue(1L);
        // Names that are all alike, or mostly each of its own, are no classes.
        long folders = paths.stream().map(DataFile::folder).distinct().count();
        long lone = series.values().stream().filter(count -> count == 1).count();
        boolean byFolder = folders > 1
                && (series.size() == 1
                        || (2 * lone > series.size() && paths.size() >= 2 * folders && series.size() > 2 * folders));
        List<DataFile> files = new ArrayList<>();
        for (Path path : paths) {
            // A name that is one of the model's classes wins. Otherwise wave_01 is of the class wave, if there
            // are several such series and each has several files.
            String guess = byFolder ? folder(path) : numbered ? unnumbered(stem(path)) : stem(path);
            String label = Stream.of(guess, stem(path), unnumbered(stem(path)), folder(path))
                    .filter(options.classes::contains)
                    .findFirst()
                    .orElse(guess);
            files.add(new DataFile(path, label.isEmpty() ? folder(path) : label));
        }
        return files;
    }

    /** The class of a file that comes alone: its name, without a number unless that is part of a known class. */
    static String labelOf(String name, Collection<String> classes) {
        String stem = name.replaceFirst("\\..*", "");
        return classes.contains(stem) ? stem : unnumbered(stem);
    }

    InputStream open() throws IOException {
        return name(path).toLowerCase(Locale.ROOT).endsWith(".json")
                ? new EdgeImpulseJson(path)
                : Files.newInputStream(path);
    }

    /** The file's name without its ending. */
    String recording() {
        return name(path).replaceFirst("\\.[^.]*$", "");
    }

    /** An Edge Impulse export has a folder for training and one for testing, which must not be mixed. */
    private static Path half(Path folder, ReadOptions options, Notes notes) {
        if (!Files.isDirectory(folder.resolve("training")) || !Files.isDirectory(folder.resolve("testing"))) {
            return folder;
        }
        Path half = folder.resolve(options.deciding ? "testing" : "training");
        notes.add("Read only " + half + ", since the folder is split for training and testing.");
        return half;
    }

    private static List<Path> tablesIn(Path folder, Notes notes) throws IOException {
        Map<Boolean, List<Path>> isTable;
        try (Stream<Path> all = Files.walk(folder, DEEPEST_FOLDER, FileVisitOption.FOLLOW_LINKS)) {
            isTable = all.filter(Files::isRegularFile)
                    .filter(path -> !("/" + folder.relativize(path)).contains("/."))
                    .sorted()
                    .collect(Collectors.partitioningBy(path ->
                            name(path).matches("(?i)(?!readme|licen[cs]e).*\\.(csv|tsv|txt|dat|log|json|wav)")));
        }
        List<Path> tables = isTable.getOrDefault(true, List.of());
        List<Path> others = isTable.getOrDefault(false, List.of());
        if (tables.isEmpty()) {
            throw new Mistake(
                    folder + " holds no data: give a folder of .csv, .tsv, .txt, .dat, .log, .json or .wav files");
        }
        if (!others.isEmpty()) {
            notes.add("Passed over files that are no tables: "
                    + Words.list(others.stream().map(DataFile::name).toList()) + ".");
        }
        return tables;
    }

    private static String name(Path path) {
        return Names.fromCell(String.valueOf(path.getFileName()));
    }

    private static String stem(Path path) {
        return name(path).replaceFirst("\\..*", "");
    }

    private static String folder(Path path) {
        return name(path.toAbsolutePath().resolve("..").normalize());
    }

    private static String unnumbered(String stem) {
        return stem.replaceFirst("[-_ ]*(\\d[-_ \\d]*|\\(\\d+\\))$", "");
    }
}
