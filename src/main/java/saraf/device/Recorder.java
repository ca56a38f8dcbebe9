package saraf.device;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.simulated.SimulatedBoard;
import saraf.config.ClassNames;
import saraf.config.Config;
import saraf.data.ExamplesCsv;
import saraf.learn.Limits;
import saraf.learn.Signal;
import saraf.sensor.ReadResult;
import saraf.sensor.Sensors;
import saraf.signal.GestureFinder;
import saraf.store.Disk;
import saraf.store.SafeFile;

/**
 * Records a device's sensors for {@code train} and {@code --replay}. Nothing is written until the end, so no tick is
 * lost.
 */
public final class Recorder {
    private static final int MOST_VALUES = 10_000_000;

    private final Sensors sensors;
    private final Shape shape;
    private final String label;
    private final int wanted;

    /** The samples, in stretches without a gap. */
    private final List<List<long[]>> stretches = new ArrayList<>();

    private boolean broken = true;
    private boolean faulty;
    private int samples;
    private int clipped;
    private volatile boolean stopping;

    /** The seconds are a reading. */
    public Recorder(Config config, String label, long seconds) {
        sensors = config.requireSensors();
        shape = Shape.of(sensors.channels(), config.rate(), config.settings());
        this.label = ClassNames.clean(label);
        wanted = Math.max(1, shape.samplesIn(seconds));
        Limits.check((long) wanted * shape.channels().size(), MOST_VALUES, "readings", "record several shorter files");
    }

    /** Records until there are enough samples, the input ends, or {@link #stop} is called. Closes the board. */
    public void record(Board board) {
        try (board;
                sensors) {
            if (board instanceof SimulatedBoard simulated) {
                sensors.attachTo(simulated);
            }
            sensors.open(board);
            Pace pace = new Pace(board.clock(), shape.rate());
            long[] sample = new long[shape.channels().size()];
            while (samples < wanted && !stopping) {
                if (sensors.pending() || pace.await() || sensors.streamed()) {
                    take(sensors.read(sample), sample);
                }
            }
        }
    }

    /** Any thread may call it. */
    public void stop() {
        stopping = true;
    }

    /** Writes what was recorded, each gesture or unbroken stretch as one recording, and says what that was. */
    public String write(Path file) throws IOException {
        boolean gestures = shape.signal() == Signal.GESTURE;
        List<List<long[]>> recordings = gestures ? gestures() : stretches;
        if (recordings.isEmpty()) {
            throw new Mistake(
                    gestures
                            ? "no gesture was caught: keep still before and after each one"
                            : "no sample came: check the sensor with saraf doctor");
        }
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        SafeFile.write(new Disk(), file, stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            ExamplesCsv table = new ExamplesCsv(out, shape.channels(), shape.rate(), !gestures, gestures);
            for (int i = 0; i < recordings.size(); i++) {
                String name = stem + "-" + (i + 1);
                recordings.get(i).forEach(sample -> table.write(name, name, label, sample));
            }
            out.flush();
        });
        if (Sitting.clipping(clipped, samples)) {
            Logger.warn(Sitting.CLIPPING);
        }
        return gestures ? recordings.size() + " gestures" : samples + " samples";
    }

    private void take(ReadResult status, long[] sample) {
        if (status == ReadResult.DATA) {
            if (broken) {
                stretches.add(new ArrayList<>());
            }
            stretches.get(stretches.size() - 1).add(sample.clone());
            broken = false;
            samples++;
            clipped += sensors.clipping() ? 1 : 0;
            faulty = false;
        } else if (status == ReadResult.FAULT && !faulty) {
            Logger.warn(sensors.fault());
            faulty = true;
            broken = true;
        } else if (status == ReadResult.END) {
            stop();
        }
    }

    private List<List<long[]>> gestures() {
        GestureFinder finder = new GestureFinder(shape.channels().size(), shape.rate());
        List<List<long[]>> caught = new ArrayList<>();
        for (List<long[]> stretch : stretches) {
            for (int i = 0; i < stretch.size(); i++) {
                if (finder.push(stretch.get(i))) {
                    caught.add(stretch.subList(i + 1 - finder.length(), i + 1));
                }
            }
            // A gesture that the end cuts short is no example.
            finder.end();
        }
        return caught;
    }
}
