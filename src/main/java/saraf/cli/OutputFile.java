package saraf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import saraf.Mistake;

/** Checks a file that a command is to write, before the work, so that a slip costs neither minutes nor data. */
final class OutputFile {
    private OutputFile() {}

    static void requireFolder(Path file) {
        Path folder = file.toAbsolutePath().resolve("..").normalize();
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new Mistake("cannot write " + file + ": make the folder " + folder + ", or choose one of yours");
        }
    }

    /** Refuses to replace anything but an earlier file of the same kind, which is known by its {@code start}. */
    static void requireReplaceable(Path file, String start, List<Path> data) throws IOException {
        requireFolder(file);
        Path whole = file.toAbsolutePath().normalize();
        for (Path path : data) {
            if (whole.startsWith(path.toAbsolutePath().normalize())) {
                throw new Mistake(file + " is among the data: choose a name outside " + path);
            }
        }
        if (Files.exists(file) && !(Files.isRegularFile(file) && isEmptyOrStartsWith(file, start))) {
            throw new Mistake(file + " holds something else, which would be lost: choose another name");
        }
    }

    private static boolean isEmptyOrStartsWith(Path file, String start) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String found = new String(in.readNBytes(start.length()), UTF_8);
            return found.isEmpty() || found.equals(start);
        }
    }
}
