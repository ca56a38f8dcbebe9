package saraf.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import saraf.Mistake;
import saraf.config.ClassNames;
import saraf.config.Config;
import saraf.data.ExamplesCsv;
import saraf.data.ReadOptions;
import saraf.data.Rows;
import saraf.device.lessons.Lesson;
import saraf.learn.Signal;
import saraf.learn.Task;

/** A device's lessons as an ordinary table, followed by a {@link Stamp}. */
record ExamplesFile(Config config, Shape shape) {
    static final int MOST_BYTES = 64 << 20;

    void write(Memory memory, OutputStream stream) throws IOException {
        CRC32 sum = new CRC32();
        Writer out = new BufferedWriter(new OutputStreamWriter(new CheckedOutputStream(stream, sum), UTF_8));
        boolean moving = shape.signal() != Signal.INSTANT;
        ExamplesCsv table = new ExamplesCsv(out, shape.channels(), moving ? shape.rate() : 0, true, moving);
        long[] sample = new long[shape.channels().size()];
        int lessons = 0;
        int recordings = 0;
        for (Lesson lesson : memory.lessons()) {
            String number = Integer.toString(++lessons);
            for (long[] piece : lesson.pieces()) {
                String recording = Integer.toString(++recordings);
                for (int at = 0; at < piece.length; at += sample.length) {
                    System.arraycopy(piece, at, sample, 0, sample.length);
                    table.write(number, recording, lesson.label(), sample);
                }
            }
        }
        out.write(Stamp.beginning(memory, shape, config.settings()));
        out.flush();
        out.write(Stamp.ending(sum.getValue()));
        out.flush();
    }

    /** Adds a file's lessons to a memory that has none. A table over the quota is thinned as a lesson would be. */
    Memory read(byte[] file, Stamp stamp, String name, Memory empty) throws IOException {
        Memory memory = empty.with(stamp.roster(Roster.of(config)));
        if (!stamp.hasRows() && stamp.intact()) {
            return memory;
        }
        ReadOptions options = new ReadOptions()
                .labels(ReadOptions.Labels.OPTIONAL)
                .signal(shape.signal())
                .channels(shape.channels())
                .decidedAmong(memory.roster().classes())
                .rate(stamp.rate());
        Quota quota = Quota.of(shape);
        try (Rows rows = Rows.open(new ByteArrayInputStream(file), name, options)) {
            if (shape.signal() != Signal.INSTANT) {
                shape.requireRate(rows.rate());
            }
            boolean more = rows.next();
            while (more) {
                String lesson = rows.lesson();
                Take take = new Take(label(rows, name), shape, quota);
                do {
                    if (rows.starts()) {
                        take.cut();
                    }
                    take.add(rows.values());
                    more = rows.next();
                } while (more
                        && rows.lesson().equals(lesson)
                        && label(rows, name).equals(take.label()));
                memory = memory.with(take.lesson(), quota);
            }
        }
        return memory;
    }

    private String label(Rows rows, String name) {
        String label = rows.label();
        if (shape.task() != Task.CLASSIFY) {
            return shape.task() == Task.ANOMALY ? ClassNames.NORMAL : "";
        }
        if (label == null) {
            throw new Mistake(name + " has a row without a class: give every row one, in a column named label");
        }
        return label;
    }
}
