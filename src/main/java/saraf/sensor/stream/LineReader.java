package saraf.sensor.stream;

import java.io.IOException;
import java.io.Reader;
import saraf.board.Clock;

/**
 * Splits a stream into lines, and notices those that were cut off: {@code 1,10} is a sound sample unless one knows that
 * it was to be {@code 1,1013.25}. Reading a line allocates nothing.
 */
final class LineReader {
    /** Where the text comes from, which decides how far its edges can be trusted. */
    enum Source {
        /** A file or standard input. Editors often leave the last line without a line end. */
        FILE,
        /** A named pipe, which ends when its writer does. A writer that buffers may pause anywhere. */
        PIPE,
        /** A serial port, which sends whether or not anyone listens, and whose sender may restart. */
        PORT
    }

    private final Reader text;
    private final Source source;
    private final Clock clock;
    private final long longestPause;
    private final StringBuilder line = new StringBuilder();
    private long number;
    private int last;
    private boolean paused;
    private int earlierNumberLength;

    /** A port's line that pauses for more than {@code longestPause} nanoseconds counts as cut off. */
    LineReader(Reader text, Source source, Clock clock, long longestPause) {
        this.text = text;
        this.source = source;
        this.clock = clock;
        this.longestPause = longestPause;
    }

    /**
     * Moves to the next line, or says that there is none. A port's first line may lack its start, and is passed over.
     * So is a line that a port or pipe closes on, since the closing is the fault to report.
     */
    boolean next() throws IOException {
        if (source == Source.PORT && number == 0) {
            read();
        }
        return read() && (last >= 0 || source == Source.FILE);
    }

    /** The line without its end, and no longer than {@link LineParser#MAX_LENGTH}. The next one overwrites it. */
    StringBuilder line() {
        return line;
    }

    /** The line's number, from 1. */
    long number() {
        return number;
    }

    /** In a file, a last line without a line end is trusted if its last number is no shorter than the one above. */
    boolean isCutOff() {
        return paused || (last < 0 && lastNumberLength() < earlierNumberLength);
    }

    private boolean read() throws IOException {
        boolean endedInNumber = !line.isEmpty() && Character.isDigit(line.charAt(line.length() - 1));
        earlierNumberLength = endedInNumber ? lastNumberLength() : earlierNumberLength;
        line.setLength(0);
        paused = false;
        number++;
        while (last >= 0) {
            int before = last;
            boolean timed = source == Source.PORT && !line.isEmpty();
            long asked = timed ? clock.nanos() : 0;
            last = text.read();
            paused |= timed && clock.nanos() - asked > longestPause;
            if (last == '\r' || (last == '\n' && before != '\r')) {
                return true;
            }
            if (last >= 0 && last != '\n' && line.length() < LineParser.MAX_LENGTH) {
                line.append((char) last);
            }
        }
        return !line.isEmpty();
    }

    /** The length of the line's last field, without a name or a sign before it. */
    private int lastNumberLength() {
        String separators = line.indexOf(";") >= 0 || line.indexOf("\t") >= 0 ? ";\t: " : ",: ";
        int start = line.length();
        while (start > 0 && separators.indexOf(line.charAt(start - 1)) < 0) {
            start--;
        }
        return line.length() - start - (start < line.length() && line.charAt(start) == '-' ? 1 : 0);
    }
}
