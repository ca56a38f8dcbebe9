package saraf.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.config.Config;
import saraf.data.ReadOptions;
import saraf.data.Rows;
import saraf.device.lessons.ClassSlots;
import saraf.device.lessons.InputSpec;
import saraf.device.lessons.LessonBatch;
import saraf.device.lessons.TeachingMode;
import saraf.device.loop.DeviceStatus;
import saraf.device.loop.Loop;
import saraf.device.state.ExamplesTrailer;
import saraf.device.state.StateFolder;
import saraf.fixed.SampleRate;
import saraf.learn.Model;
import saraf.learn.model.Signal;
import saraf.sensor.Sensors;
import saraf.signal.GestureFinder;
import saraf.store.Disk;
import saraf.store.ModelFile;

/** Feeds a table to a device in place of its sensors, on a virtual clock. A row's label holds that class's button. */
public final class Replay implements AutoCloseable {
    private static final String SOURCE = "replay";

    /** What the state folder was taught with, as far as it says. */
    private record Taught(List<String> channels, SampleRate rate, Signal signal) {}

    private final Rows rows;
    private final VirtualClock clock = new VirtualClock();
    private final TeachingMode mode;
    private final Device device;
    private final DeviceThreads threads;
    private final long period;
    private final int longestGesture;
    private @Nullable DecisionLog log;

    /** The start of a labelled recording, held back until it is clear whether it is one gesture. */
    private final List<long[]> held = new ArrayList<>();

    private final LessonBatch batch = new LessonBatch();
    private boolean holding;
    private @Nullable String label;
    private long fed;
    private long undecided;

    private Replay(Config config, Rows rows, long rate, StateFolder folder) throws IOException {
        this.rows = rows;
        InputSpec spec = InputSpec.of(rows.channels(), rate, config.settings());
        mode = spec.mode();
        device = new Device(
                new Setup(config, spec, new SimulatedBoard(clock), new Sensors(List.of(), rate), folder, true));
        threads = device.threads();
        period = spec.rate().periodNanos();
        GestureFinder finder = spec.finder();
        longestGesture = finder == null ? 0 : finder.longest();
    }

    public static Replay open(Config config, Path table, ReadOptions options, Path state) throws IOException {
        StateFolder folder = new StateFolder(state, new Disk()).lock();
        Rows rows = null;
        try {
            Taught taught = taught(folder);
            Signal given = config.settings().signal();
            Signal signal = given == Signal.AUTO ? taught.signal() : given;
            rows = rows(config, table, taught, options.signal(signal));
            SampleRate usual = taught.rate().or(new SampleRate(config.rate()));
            long rate = usual.agreesWith(new SampleRate(rows.rate())) ? usual.reading() : rows.rate();
            return new Replay(config, rows, signal == Signal.INSTANT ? config.rate() : rate, folder);
        } catch (IOException | RuntimeException failure) {
            try (folder) {
                if (rows != null) {
                    rows.close();
                }
                throw failure;
            }
        }
    }

    private static Taught taught(StateFolder folder) throws IOException {
        ExamplesTrailer trailer = new ExamplesTrailer(StateFolder.readExamples(folder.examples()));
        try {
            if (!trailer.hasRows() && Files.exists(folder.model())) {
                Model model = ModelFile.load(folder.model());
                return new Taught(model.channels(), new SampleRate(model.rate()), model.signal());
            }
        } catch (Mistake damage) {
            Logger.debug(damage, "The model gives no channels; loading it will say why.");
        }
        return trailer.hasRows()
                ? new Taught(trailer.channels(), trailer.rate(), Signal.INSTANT)
                : new Taught(List.of(), SampleRate.UNKNOWN, Signal.INSTANT);
    }

    /** The channels that were taught, or else the sensors' if the table has them all, or else the table's own. */
    private static Rows rows(Config config, Path table, Taught taught, ReadOptions options) throws IOException {
        options.labels(ReadOptions.Labels.OPTIONAL)
                .decidedAmong(ClassSlots.of(config).classes());
        boolean untaught = taught.channels().isEmpty();
        try {
            return Rows.open(
                    List.of(table), options.channels(untaught ? config.sensors().channels() : taught.channels()));
        } catch (Mistake unmatched) {
            // A pipe cannot be read a second time.
            if (!untaught || !(Files.isRegularFile(table) || Files.isDirectory(table))) {
                throw unmatched;
            }
            Rows rows = Rows.open(List.of(table), options.channels(List.of()));
            Logger.info("The table's columns stand in for the sensors: {}.", String.join(", ", rows.channels()));
            return rows;
        }
    }

    public Device device() {
        return device;
    }

    /**
     * Plays the table to its end, and finishes and saves what it taught. A table that is refused teaches nothing.
     *
     * @param decisions the device's log, if it has one
     */
    public void run(@Nullable DecisionLog decisions) throws IOException {
        log = decisions;
        try {
            threads.drive(this::nextRow);
        } catch (Mistake refused) {
            // Half of it would be taught twice once it is mended.
            threads.stopSaving();
            throw refused;
        }
        rows.notes().forEach(line -> Logger.info(line));
        if (undecided > 0) {
            Logger.warn("{} rows came before anything was taught, and got no decision.", undecided);
        }
    }

    @Override
    public void close() throws IOException {
        try (rows) {
            device.close();
        }
    }

    private boolean nextRow() throws IOException {
        boolean more = rows.next();
        String next = more && rows.label() != null && mode.teaches(rows.label()) ? rows.label() : null;
        if (!more || rows.starts()) {
            startStretch(more, next);
        }
        if (!Objects.equals(next, label)) {
            label = next;
            threads.coordinator().tell((lessons, editor) -> {
                lessons.finish(batch);
                if (next == null || batch.full()) {
                    editor.learnAll(batch.take());
                }
                if (next != null) {
                    lessons.hold(SOURCE, next);
                }
            });
        }
        if (next == null) {
            // Training waits until a decision is due, so a table that changes label often is trained on once.
            threads.train();
        }
        if (more) {
            play(rows.values());
        }
        if (log != null && log.behind()) {
            log.flush();
        }
        return more;
    }

    private void startStretch(boolean more, @Nullable String next) {
        if (holding && !held.isEmpty()) {
            threads.coordinator().tell((lessons, editor) -> lessons.addGesture(held));
        }
        held.clear();
        holding = longestGesture > 0 && next != null;
        threads.loop().gap();
        threads.coordinator().poll();
        if (more && log != null) {
            log.enter(rows.recording(), rows.firstRow() - fed);
        }
    }

    private void play(long[] sample) {
        if (!holding) {
            feed(sample);
            return;
        }
        held.add(sample.clone());
        if (held.size() > longestGesture) {
            held.forEach(this::feed);
            held.clear();
            holding = false;
        }
    }

    private void feed(long[] sample) {
        clock.advance(period);
        Loop loop = threads.loop();
        loop.sample(sample, false);
        loop.show(clock.nanos());
        undecided += loop.status() == DeviceStatus.UNTAUGHT && mode.hasClasses() ? 1 : 0;
        threads.coordinator().poll();
        fed++;
    }
}
