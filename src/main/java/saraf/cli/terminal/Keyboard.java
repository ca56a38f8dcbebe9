package saraf.cli.terminal;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** The terminal's keys, one at a time and without echo, until it is closed. */
public final class Keyboard implements AutoCloseable {
    static final char UP = '↑';
    static final char DOWN = '↓';
    static final char RIGHT = '→';
    static final char LEFT = '←';

    private static final int ESCAPE = 27;
    private static final int USUAL_ROWS = 24;

    private final String before;

    Keyboard() throws IOException {
        before = stty("-g");
        stty("-icanon", "-echo", "min", "1");
    }

    /** Whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 have a console without one.
    public static boolean present() {
        return System.console() != null;
    }

    /** The terminal's height in lines. */
    int rows() throws IOException {
        String size = stty("size");
        return size.matches("[1-9]\\d* \\d+") ? Integer.parseInt(size.substring(0, size.indexOf(' '))) : USUAL_ROWS;
    }

    /** The next key that has been pressed, or 0. */
    char poll() throws IOException {
        int key = System.in.available() > 0 ? System.in.read() : 0;
        if (key != ESCAPE || System.in.available() < 2) {
            return (char) Math.max(0, key);
        }
        int arrow = System.in.readNBytes(2)[1] - 'A';
        return arrow >= 0 && arrow < 4 ? List.of(UP, DOWN, RIGHT, LEFT).get(arrow) : 0;
    }

    @Override
    public void close() throws IOException {
        stty(before);
    }

    private static String stty(String... arguments) throws IOException {
        Process stty = new ProcessBuilder(
                        Stream.concat(Stream.of("stty"), Stream.of(arguments)).toList())
                .redirectInput(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            stty.waitFor();
        } catch (InterruptedException e) {
            throw new InterruptedIOException("stty was interrupted");
        }
        return new String(stty.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    }
}
