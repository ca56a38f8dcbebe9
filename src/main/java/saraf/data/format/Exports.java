package saraf.data.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import saraf.Mistake;
import saraf.Words;

/** Picks the recordings out of what phone apps export: a folder with a file for each sensor, and files about them. */
public final class Exports {
    private static final Pattern SENSOR = Pattern.compile("(Accelerometer|Gyroscope|Gravity|Magnetometer|Orientation"
            + "|Barometer|Compass|TotalAcceleration|Linear Accel\\w+)(Uncalibrated)?\\.csv");
    private static final Pattern SIDE_FILE =
            Pattern.compile("(?i)(metadata|annotation|tags|studymetadata)\\.(csv|json)");
    private static final String USUAL_SENSOR = "Accelerometer.csv";

    /** A larger file holds more than a header. */
    private static final int HEADER_BYTES = 512;

    private Exports() {}

    /** A file that comes alone is always kept, so that its fault is reported. */
    public static List<Path> recordings(List<Path> files, Consumer<String> notes) throws IOException {
        List<Path> data = new ArrayList<>();
        List<Path> side = new ArrayList<>();
        List<Path> empty = new ArrayList<>();
        for (Path file : files.size() > 1 ? files : List.<Path>of()) {
            (isSideFile(file) ? side : isEmpty(file) ? empty : data).add(file);
        }
        if (data.isEmpty()) {
            return files;
        }
        note("Passed over side files: ", side, notes);
        note("Passed over empty files: ", empty, notes);
        Map<Path, List<Path>> folders =
                data.stream().collect(Collectors.groupingBy(Exports::folder, LinkedHashMap::new, Collectors.toList()));
        for (Map.Entry<Path, List<Path>> folder : folders.entrySet()) {
            List<Path> others = otherSensors(folder.getKey(), folder.getValue());
            data.removeAll(others);
            note("Read " + USUAL_SENSOR + "; to use another sensor, name its files. Passed over: ", others, notes);
        }
        return data;
    }

    private static List<Path> otherSensors(Path folder, List<Path> files) {
        long sensors = files.stream()
                .filter(file -> SENSOR.matcher(name(file)).matches())
                .count();
        List<Path> others =
                files.stream().filter(file -> !name(file).equals(USUAL_SENSOR)).toList();
        if (sensors == 0 || files.size() == 1) {
            return List.of();
        }
        if (others.size() == files.size() && sensors > 1) {
            throw new Mistake(folder + " has a file for each sensor (" + names(files)
                    + "): pick one sensor, and name its files, as in */" + name(files.get(0)));
        }
        return others.size() < files.size() ? others : List.of();
    }

    private static boolean isSideFile(Path file) {
        return SIDE_FILE.matcher(name(file)).matches()
                || (name(folder(file)).equals("meta") && name(file).matches("(device|time)\\.csv"));
    }

    private static boolean isEmpty(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > HEADER_BYTES) {
            return false;
        }
        List<String> lines = Files.readString(file, ISO_8859_1).strip().lines().toList();
        return lines.isEmpty()
                || (lines.size() == 1
                        && name(file).matches("(?i).*\\.(csv|tsv|txt|dat|log)")
                        && PrintedLines.lastWithNumbers(lines).isEmpty());
    }

    private static void note(String start, List<Path> files, Consumer<String> notes) {
        if (!files.isEmpty()) {
            notes.accept(start + names(files) + ".");
        }
    }

    private static String names(List<Path> files) {
        return Words.list(files.stream().map(Exports::name).distinct().toList());
    }

    private static Path folder(Path file) {
        return file.toAbsolutePath().resolve("..").normalize();
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
