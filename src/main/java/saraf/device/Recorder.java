package saraf.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tinylog.Logger;
import saraf.Limits;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.simulated.SimulatedBoard;
import saraf.config.ClassNames;
import saraf.config.Config;
import saraf.data.ExamplesCsv;
import saraf.device.lessons.InputSpec;
import saraf.device.loop.Sampler;
import saraf.device.teach.Clipping;
import saraf.sensor.Sensors;
import saraf.signal.EventFinder;
import saraf.store.Disk;
import saraf.store.SafeFile;

/**
 * Records a device's sensors for {@code train} and {@code --replay}. Nothing is written until the end, so no tick is
 * lost.
 */
public final class Recorder {
    private static final int MOST_VALUES = 10_000_000;

    private final Sensors sensors;
    private final InputSpec spec;
    private final String label;
    private final int wanted;
    private final Clipping clipping = new Clipping();

    /** The samples, in stretches without a gap. */
    private final List<List<long[]>> stretches = new ArrayList<>();

    private volatile boolean stopping;

    /** The seconds are a reading. */
    public Recorder(Config config, String label, long seconds) {
        sensors = config.requireSensors();
        spec = InputSpec.of(sensors.channels(), config.rate(), config.settings())
                .in(sensors.units());
        this.label = ClassNames.clean(label);
        wanted = Math.max(1, spec.rate().samplesIn(seconds));
        Limits.check((long) wanted * spec.width(), MOST_VALUES, "readings", "record several shorter files");
    }

    /** Records until there are enough samples, the input ends, or {@link #stop} is called. Closes the board. */
    public void record(Board board) {
        try (board;
                sensors) {
            if (board instanceof SimulatedBoard simulated) {
                sensors.attachTo(simulated);
            }
            sensors.open(board);
            Sampler sampler = new Sampler(sensors, board.clock(), spec.rate());
            Keeper keeper = new Keeper();
            boolean goesOn = true;
            while (goesOn && keeper.ready()) {
                sampler.await();
                goesOn = sampler.read(keeper);
            }
        }
    }

    /** Any thread may call it. */
    public void stop() {
        stopping = true;
    }

    /** Writes what was recorded, each gesture or unbroken stretch as one recording, and says what that was. */
    public String write(Path file) throws IOException {
        EventFinder finder = spec.finder();
        boolean gestures = finder != null;
        List<List<long[]>> recordings = finder != null
                ? stretches.stream()
                        .flatMap(stretch -> finder.all(stretch).stream())
                        .toList()
                : stretches;
        if (recordings.isEmpty()) {
            throw new Mistake(gestures ? spec.whyNone() : "no sample came: check the sensor with saraf doctor");
        }
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        SafeFile.write(new Disk(), file, stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
            ExamplesCsv table = new ExamplesCsv(
                    out, spec.described().headings(), spec.rate().reading(), !gestures, gestures);
            for (int i = 0; i < recordings.size(); i++) {
                String name = stem + "-" + (i + 1);
                recordings.get(i).forEach(sample -> table.write(name, name, label, sample));
            }
            out.flush();
        });
        clipping.advice(spec.channels()).forEach(line -> Logger.warn(line));
        return gestures ? recordings.size() + " gestures" : clipping.samples() + " samples";
    }

    private final class Keeper implements Sampler.Listener {
        private boolean broken = true;

        @Override
        public boolean ready() {
            return clipping.samples() < wanted && !stopping;
        }

        /** The table's times are even, whatever the signal. */
        @Override
        public boolean timed() {
            return true;
        }

        @Override
        public void sample(long[] readings, boolean clipped) {
            if (clipping.samples() == wanted) {
                return;
            }
            if (broken) {
                stretches.add(new ArrayList<>());
            }
            broken = false;
            stretches.get(stretches.size() - 1).add(readings.clone());
            clipping.count(clipped);
        }

        @Override
        public void gap() {
            broken = true;
        }

        @Override
        public void fault(String words) {
            Logger.warn(words);
            gap();
        }
    }
}
