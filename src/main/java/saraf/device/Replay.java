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
import saraf.board.Clock;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.config.ClassNames;
import saraf.config.Config;
import saraf.data.ReadOptions;
import saraf.data.Rows;
import saraf.device.loop.DeviceStatus;
import saraf.fixed.Reading;
import saraf.learn.Model;
import saraf.learn.Signal;
import saraf.learn.Task;
import saraf.sensor.Sensors;
import saraf.signal.GestureFinder;
import saraf.store.Disk;
import saraf.store.ModelFile;

/** Feeds a table to a device in place of its sensors, on a virtual clock. A row's label holds that class's button. */
public final class Replay implements AutoCloseable {
    private static final String SOURCE = "replay";

    /** What the state folder was taught with, as far as it says. */
    private record Taught(List<String> channels, long rate, Signal signal) {}

    private final Rows rows;
    private final VirtualClock clock;
    private final Engine engine;
    private final Device device;
    private final long period;
    private final int longestGesture;

    /** The start of a labelled recording, held back until it is clear whether it is one gesture. */
    private final List<long[]> held = new ArrayList<>();

    private boolean holding;
    private @Nullable String label;
    private long fed;
    private long undecided;

    private Replay(Config config, Rows rows, long rate, StateFolder folder) throws IOException {
        this.rows = rows;
        clock = new VirtualClock();
        Shape shape = Shape.of(rows.channels(), rate, config.settings());
        engine = new Engine(config, shape, new SimulatedBoard(clock), new Sensors(List.of(), rate), folder);
        engine.teacher.startAlone();
        device = new Device(engine);
        period = Clock.SECOND * Reading.ONE / rate;
        longestGesture = shape.signal() == Signal.GESTURE ? new GestureFinder(1, rate).longest() : 0;
    }

    public static Replay open(Config config, Path table, ReadOptions options, Path state) throws IOException {
        StateFolder folder = new StateFolder(state, new Disk()).lock();
        Rows rows = null;
        try {
            Taught taught = taught(folder);
            Signal given = config.settings().signal();
            Signal signal = given == Signal.AUTO ? taught.signal() : given;
            rows = rows(config, table, taught, options.signal(signal));
            long usual = taught.rate() > 0 ? taught.rate() : config.rate();
            boolean own = rows.rate() > 0 && !Shape.alike(usual, rows.rate());
            return new Replay(
                    config, rows, signal == Signal.INSTANT ? config.rate() : own ? rows.rate() : usual, folder);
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
        Stamp stamp = new Stamp(folder.readExamples());
        try {
            if (!stamp.hasRows() && Files.exists(folder.model())) {
                Model model = ModelFile.load(folder.model());
                return new Taught(model.channels(), model.rate(), model.signal());
            }
        } catch (Mistake damage) {
            Logger.debug(damage, "The model gives no channels; loading it will say why.");
        }
        return stamp.hasRows()
                ? new Taught(stamp.channels(), stamp.rate(), Signal.INSTANT)
                : new Taught(List.of(), 0, Signal.INSTANT);
    }

    /** The channels that were taught, or else the sensors' if the table has them all, or else the table's own. */
    private static Rows rows(Config config, Path table, Taught taught, ReadOptions options) throws IOException {
        options.labels(ReadOptions.Labels.OPTIONAL)
                .decidedAmong(Roster.of(config).classes());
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

    /** Plays the table to its end, and finishes and saves what it taught. A table that is refused teaches nothing. */
    public void run() throws IOException {
        try {
            engine.drive(this::nextRow);
        } catch (Mistake refused) {
            // Half of it would be taught twice once it is mended.
            engine.archive.seal();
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
        String next = more ? taughtClass() : null;
        if (next == null) {
            synchronized (engine.teacher) {
                enter(more, null);
            }
            // Training waits until a decision is due, so a table that changes label often is trained on once.
            engine.train();
        }
        synchronized (engine.teacher) {
            if (next != null) {
                enter(true, next);
            }
            if (more) {
                play(rows.values());
            }
        }
        return more;
    }

    /** Clusters take no labels, and anomalies only the one that they have a button for. */
    private @Nullable String taughtClass() {
        Task task = engine.shape.task();
        boolean counts =
                task == Task.CLASSIFY || (task == Task.ANOMALY && ClassNames.NORMAL.equalsIgnoreCase(rows.label()));
        return counts ? rows.label() : null;
    }

    /** Ends the stretch and the lesson that the next row is no part of. */
    private void enter(boolean more, @Nullable String next) {
        if (!more || rows.starts()) {
            if (holding && !held.isEmpty()) {
                engine.teacher.addGesture(held);
            }
            held.clear();
            holding = longestGesture > 0 && next != null;
            engine.loop.gap();
            engine.hear();
            if (more && engine.log != null) {
                engine.log.enter(rows.recording(), rows.firstRow() - fed);
            }
        }
        if (!Objects.equals(next, label)) {
            engine.teacher.finish();
            if (next != null) {
                engine.teacher.hold(SOURCE, next);
            }
            label = next;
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
        engine.loop.take(sample, false);
        engine.loop.show(clock.nanos());
        undecided += engine.loop.status() == DeviceStatus.UNTAUGHT && engine.shape.task() == Task.CLASSIFY ? 1 : 0;
        engine.hear();
        fed++;
    }
}
