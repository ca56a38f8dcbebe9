package saraf.cli.demo;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.tinylog.Logger;
import saraf.cli.terminal.OnSignal;

/** A temporary folder that goes when it is closed, or when a signal ends the program. */
public final class TemporaryFolder implements AutoCloseable {
    private final Path path;
    private final OnSignal onSignal;

    public TemporaryFolder() throws IOException {
        path = Files.createTempDirectory("saraf-demo");
        onSignal = new OnSignal(this::remove);
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        remove();
        onSignal.close();
    }

    private void remove() {
        try (Stream<Path> files = Files.walk(path)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            Logger.debug(e, "Cannot remove {}.", path);
        }
    }
}
