package saraf.sensor.stream;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.fixed.SampleRate;
import saraf.sensor.driver.ReadResult;
import saraf.sensor.driver.Sensor;
import saraf.toml.Section;

/**
 * Lines of numbers from standard input, a file or a serial port; each is one sample. A thread of its own reads them,
 * and waits when the loop falls behind, so none is dropped.
 */
public final class LineStream implements Sensor {
    private static final int QUEUED_LINES = 512;
    private static final long REOPEN_MILLIS = 500;

    /** An Arduino restarts when its port is opened, and takes up to two seconds to speak. */
    private static final long PATIENCE_NANOS = 3 * Clock.SECOND;

    /** A line that pauses this long was cut off by such a restart. */
    private static final long PAUSE_NANOS = Clock.SECOND;

    private final Section table;
    private final List<String> channels;
    private final String path;
    private final SerialPort port;
    private final long twoSamples;
    private final LineQueue queue;
    private final Thread reader = new Thread(this::readAll, "saraf-stream");

    private Clock clock = Clock.REAL;
    private boolean live;
    private long heard;
    private @Nullable String fault;

    public LineStream(Section table, long rate) {
        this.table = table;
        table.require("channels", "[\"x\", \"y\", \"z\"]");
        channels = table.names("channels", List.of());
        path = table.text("path", "-");
        port = new SerialPort(Path.of(path), table.integer("baud", 300, 4_000_000, 115_200));
        twoSamples = new SampleRate(rate).nanosOf(2);
        queue = new LineQueue(QUEUED_LINES, channels.size());
    }

    public boolean standardInput() {
        return path.equals("-") || path.equals("/dev/stdin");
    }

    @Override
    public boolean setsPace() {
        return true;
    }

    @Override
    public boolean pending() {
        return queue.pending();
    }

    @Override
    public List<String> channels() {
        return channels;
    }

    @Override
    public void open(Board board) {
        Path file = Path.of(path);
        live = !standardInput() && !Files.isRegularFile(file);
        if (!standardInput() && (Files.isDirectory(file) || !(path.startsWith("/dev/") || Files.exists(file)))) {
            throw table.mistake("path", path + " is not a file or a serial port. To list the ports: ls /dev/tty[AU]*");
        }
        if (!standardInput() && Files.exists(file) && !Files.isReadable(file)) {
            throw table.mistake("path", port.forbidden());
        }
        clock = board.clock();
        heard = clock.nanos();
        reader.setDaemon(true);
        reader.start();
    }

    @Override
    public ReadResult read(long[] sample, int at) {
        ReadResult status = queue.take(sample, at);
        if (status == ReadResult.DATA || status == ReadResult.FAULT) {
            heard = clock.nanos();
            fault = status == ReadResult.FAULT ? queue.problem() : null;
        }
        // A pause in a file or a pipe means nothing, but a port that has failed or gone quiet stays at fault.
        boolean down = live && (fault != null || clock.nanos() - heard > PATIENCE_NANOS + twoSamples);
        return status == ReadResult.WAITING && down ? ReadResult.FAULT : status;
    }

    @Override
    public String fault() {
        return fault != null
                ? fault
                : path + " has gone quiet. Check that the sketch prints a line for each sample, at this baud.";
    }

    @Override
    public void close() {
        reader.interrupt();
        port.close();
    }

    private void readAll() {
        try {
            while (live) {
                listen();
                Thread.sleep(REOPEN_MILLIS);
            }
            try (InputStream in = standardInput() ? System.in : Files.newInputStream(Path.of(path))) {
                readLines(in, LineReader.Source.FILE);
            } catch (IOException e) {
                queue.putProblem("Cannot read " + source() + ": " + e.getMessage());
            }
            queue.end();
        } catch (InterruptedException closed) {
            queue.end();
        }
    }

    private void listen() throws InterruptedException {
        try (InputStream in = port.open()) {
            readLines(in, port.isDevice() ? LineReader.Source.PORT : LineReader.Source.PIPE);
            queue.putProblem(port.whyClosed());
        } catch (IOException e) {
            queue.putProblem(String.valueOf(e.getMessage()));
        }
    }

    private void readLines(InputStream in, LineReader.Source kind) throws IOException, InterruptedException {
        Reader text = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        LineReader lines = new LineReader(text, kind, clock, PAUSE_NANOS + twoSamples);
        LineParser parser = new LineParser(channels, kind == LineReader.Source.PORT);
        long[] sample = new long[channels.size()];
        while (lines.next()) {
            boolean parsed = parser.parse(lines.line(), sample);
            if (lines.isCutOff()) {
                parser.forget();
            }
            if (lines.isCutOff() && (parsed || parser.problem() != null)) {
                skip(lines, "may have been cut off. It was skipped; end each line as soon as it is written.");
            } else if (parsed) {
                queue.put(sample);
            } else if (parser.problem() != null) {
                skip(lines, parser.problem() + advice());
            }
        }
        if (parser.problemOfBanner() != null) {
            queue.putProblem("No line of " + source() + " was a sample. One " + parser.problemOfBanner() + advice());
        }
    }

    private String advice() {
        return " (" + String.join(", ", channels) + "). It was skipped; check channels" + (live ? " and baud." : ".");
    }

    private void skip(LineReader lines, String problem) throws InterruptedException {
        queue.putProblem("Line " + lines.number() + " of " + source() + " " + problem);
    }

    private String source() {
        return standardInput() ? "standard input" : path;
    }
}
