package saraf.device;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.CharArrayWriter;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongUnaryOperator;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.Words;
import saraf.data.DecisionsCsv;
import saraf.device.loop.Decision;
import saraf.device.state.StateFolder;

/**
 * Every decision, unsmoothed, as {@code predict} writes it. Lines wait in memory for a thread that may block, so a
 * reader that stalls holds up nothing else.
 */
public final class DecisionLog implements Closeable {
    private static final int MOST_WAITING_CHARS = 1 << 20;

    private final Writer out;
    private final Object writing = new Object();
    private final CharArrayWriter waiting = new CharArrayWriter();
    private final DecisionsCsv table = new DecisionsCsv(waiting);
    private String recording = "";
    private LongUnaryOperator rowNumbers = LongUnaryOperator.identity();
    private long dropped;

    DecisionLog(Writer out) {
        this.out = out;
    }

    /** Unlike {@code System.out}, this tells when its reader has gone, which ends the run. */
    public static DecisionLog toStandardOutput() {
        return new DecisionLog(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));
    }

    /** Adds to a file of decisions, or starts one. Any other file is refused. */
    static DecisionLog appendingTo(Path file, StateFolder state) throws IOException {
        StringWriter header = new StringWriter();
        new DecisionsCsv(header);
        boolean continued = Files.isRegularFile(file) && Files.size(file) > 0;
        if (state.owns(file)
                || (continued && !startsWith(file, header.toString().strip()))) {
            throw new Mistake(file + " is not a file of decisions, and would be spoilt: give --decisions another name");
        }
        boolean cutOff = continued && !endsLine(file);
        DecisionLog log = new DecisionLog(Files.newBufferedWriter(file, CREATE, APPEND));
        if (continued) {
            log.waiting.reset();
            log.waiting.write(cutOff ? "\n" : "");
        }
        return log;
    }

    /** Names the recording that the next decisions are in, and gives its row for each of the loop's. */
    synchronized void enter(String name, LongUnaryOperator rows) {
        recording = name;
        rowNumbers = rows;
    }

    synchronized void add(Decision decision) {
        if (waiting.size() < MOST_WAITING_CHARS) {
            table.write(
                    recording,
                    rowNumbers.applyAsLong(decision.row),
                    decision.best,
                    decision.known,
                    decision.confidence,
                    decision.novelty);
        } else if (dropped++ == 0) {
            Logger.warn("The reader of the decisions has stalled, so they are dropped until it reads again.");
        }
    }

    /** Whether an input that can wait should, so that no decision is dropped. */
    synchronized boolean behind() {
        return waiting.size() > MOST_WAITING_CHARS / 4;
    }

    /** Writes the lines that wait. It blocks for as long as the reader does. */
    void flush() {
        synchronized (writing) {
            String lines = take();
            try {
                if (!lines.isEmpty()) {
                    out.write(lines);
                    out.flush();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }

    private synchronized String take() {
        if (dropped > 0) {
            Logger.warn("{} were dropped while their reader stalled.", Words.count(dropped, "decision"));
            dropped = 0;
        }
        String lines = waiting.size() == 0 ? "" : waiting.toString();
        waiting.reset();
        return lines;
    }

    private static boolean startsWith(Path file, String text) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(text.length()), UTF_8).equals(text);
        }
    }

    private static boolean endsLine(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Files.size(file) - 1);
            return in.read() == '\n';
        }
    }
}
