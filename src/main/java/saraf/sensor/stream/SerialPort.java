package saraf.sensor.stream;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A serial port or a named pipe, read through a child process. Java cannot set a port's speed. Nor can it open one
 * safely in a service: the port would become the service's terminal, and unplugging it would end the service.
 */
final class SerialPort {
    private static final String READ = "exec <\"$1\" && { [ ! -t 0 ] || stty \"$2\" raw -echo clocal; } && exec cat";

    private final Path path;
    private final int baud;
    private @Nullable Process child;
    private boolean closed;

    SerialPort(Path path, int baud) {
        this.path = path;
        this.baud = baud;
    }

    /** The bytes that arrive, until the port goes away. An exception's message is fit to show. */
    synchronized InputStream open() throws IOException {
        if (closed || !Files.exists(path)) {
            throw new IOException(unplugged());
        }
        if (!Files.isReadable(path)) {
            throw new IOException(forbidden());
        }
        child = new ProcessBuilder("sh", "-c", READ, "saraf", path.toString(), Integer.toString(baud)).start();
        return child.getInputStream();
    }

    /** Whether it is a serial port, and not a pipe. */
    boolean isDevice() throws IOException {
        return path.toRealPath().startsWith("/dev");
    }

    /** Why the bytes from {@link #open} have ended. */
    synchronized String whyClosed() throws IOException {
        String said = child == null ? "" : new String(child.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return said.startsWith("stty")
                ? "Cannot set " + path + " to " + baud + " baud. Give baud the number in the sketch's Serial.begin."
                : unplugged();
    }

    String forbidden() {
        return "No permission to read " + path + ". For a serial port, join the dialout group, then log in again:"
                + " sudo usermod -aG dialout " + System.getProperty("user.name");
    }

    synchronized void close() {
        closed = true;
        if (child != null) {
            child.destroy();
        }
    }

    private String unplugged() {
        return path + " is not connected. Plug it in; Saraf keeps trying. To list the ports: ls /dev/tty[AU]*";
    }
}
