package saraf.sensor;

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
import saraf.fixed.Reading;

/**
 * Lines of numbers from standard input, a file or a serial port; each is one sample. A thread of its own reads them,
 * and waits when the loop falls behind, so none is dropped.
 */
final class LineStream implements Sensor {
    private static final int QUEUED_LINES = 512;
    private static final long REOPEN_MILLIS = 500;

    /** An Arduino restarts when its port is opened, and takes up to two seconds to speak. */
    private static final long PATIENCE_NANOS = 3 * Clock.SECOND;

    private final Keys keys;
    private final List<String> channels;
    private final String path;
    private final SerialPort port;
    private final long patience;
    private final LineQueue queue;
    private final Thread reader = new Thread(this::readAll, "saraf-stream");

    private Clock clock = Clock.REAL;
    private boolean live;
    private long heard;
    private @Nullable String fault;

    LineStream(Keys keys, long rate) {
        this.keys = keys;
        keys.require("channels", "[\"x\", \"y\", \"z\"]");
        channels = keys.names("channels", List.of());
        path = keys.text("path", "-");
        port = new SerialPort(Path.of(path), keys.whole("baud", 300, 4_000_000, 115_200));
        patience = PATIENCE_NANOS + 2 * Clock.SECOND * Reading.ONE / rate;
        queue = new LineQueue(QUEUED_LINES, channels.size());
    }

    boolean standardInput() {
        return path.equals("-") || path.equals("/dev/stdin");
    }

    boolean pending() {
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
            throw keys.mistake("path", path + " is not a file or a serial port. To list the ports: ls /dev/tty[AU]*");
        }
        if (!standardInput() && Files.exists(file) && !Files.isReadable(file)) {
            throw keys.mistake("path", port.forbidden());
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
        boolean down = live && (fault != null || clock.nanos() - heard > patience);
        return status == ReadResult.WAITING && down ? ReadResult.FAULT : status;
    }

    @Override
    public String fault() {
        return fault != null ? fault : path + " has gone quiet. Check that the sketch prints a line for each sample.";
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
                readLines(in, false);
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
            readLines(in, port.joinsMidLine());
            queue.putProblem(port.whyClosed());
        } catch (IOException e) {
            queue.putProblem(String.valueOf(e.getMessage()));
        }
    }

    private void readLines(InputStream in, boolean skipFirst) throws IOException, InterruptedException {
        Reader text = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        LineParser parser = new LineParser(channels);
        StringBuilder line = new StringBuilder();
        long[] sample = new long[channels.size()];
        long number = 1;
        for (int c = 0, before = 0; c >= 0; before = c) {
            c = text.read();
            if (c >= 0 && c != '\n' && c != '\r') {
                line.setLength(Math.min(line.append((char) c).length(), LineParser.MAX_LENGTH));
            } else if (c != '\n' || before != '\r') {
                // A port may be opened or unplugged in the middle of a number.
                boolean whole = !(skipFirst && (number == 1 || c < 0));
                if (whole && parser.parse(line, sample)) {
                    queue.put(sample);
                } else if (whole && parser.problem() != null) {
                    queue.putProblem("Line " + number + " of " + source() + " " + parser.problem() + " ("
                            + Keys.join(channels) + "). It was skipped; check channels" + (live ? " and baud." : "."));
                }
                line.setLength(0);
                number++;
            }
        }
    }

    private String source() {
        return standardInput() ? "standard input" : path;
    }
}
