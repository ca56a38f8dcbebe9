package saraf.device;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.simulated.SimulatedBoard;
import saraf.config.Config;
import saraf.device.lessons.Lesson;
import saraf.learn.Limits;
import saraf.learn.Model;
import saraf.learn.NetworkKind;
import saraf.learn.Task;
import saraf.learn.Trainer;
import saraf.learn.Training;
import saraf.sensor.Sensors;
import saraf.store.Disk;
import saraf.store.ModelFile;

/** A configuration, a board and a state folder, brought together. {@link Engine} tells how it runs. */
public final class Device implements Remote, AutoCloseable {
    /** Seven networks on a full memory would keep someone waiting for minutes on a Pi. */
    private static final Quota COMPARED = new Quota(Quota.VALUES, 1_000);

    private final Engine engine;
    private final Mind mind;
    private final Teacher teacher;
    private volatile @Nullable String broker;

    Device(Engine engine) {
        this.engine = engine;
        mind = engine.mind;
        teacher = engine.teacher;
    }

    /** Takes over the board, and closes it with the device or on failure. A simulated one is given its chips. */
    public static Device open(Config config, Board board, Path state) throws IOException {
        return open(config, board, new StateFolder(state, new Disk()));
    }

    static Device open(Config config, Board board, StateFolder folder) throws IOException {
        Sensors sensors = config.requireSensors();
        Shape shape = Shape.of(sensors.channels(), config.rate(), config.settings());
        folder.lock();
        try {
            return new Device(new Engine(config, shape, board, sensors, folder));
        } catch (IOException | RuntimeException failure) {
            try (folder;
                    board;
                    sensors) {
                throw failure;
            }
        }
    }

    /** Writes every decision from now on, as {@code predict} does. */
    public void logDecisions(Writer out) {
        engine.logDecisions(out);
    }

    /** Runs the loop on this thread until the input ends or the device is closed. */
    public void run() throws IOException {
        engine.startThreads();
        engine.drive(LoopMeter.ifVerbose(engine));
    }

    /** In place of {@link #run}: one tick, then any training and saving, all on this thread. */
    public void step() {
        engine.tick();
        engine.catchUp();
    }

    Engine engine() {
        return engine;
    }

    /** Turns the LEDs off and saves every lesson. Any thread may call it, more than once. */
    @Override
    public void close() {
        engine.close();
    }

    @Override
    public Config config() {
        return engine.config;
    }

    @Override
    public List<String> channels() {
        return engine.shape.channels();
    }

    @Override
    public long rate() {
        return engine.shape.rate();
    }

    @Override
    public Path folder() {
        return engine.folder.path();
    }

    @Override
    public @Nullable SimulatedBoard simulator() {
        return engine.board instanceof SimulatedBoard simulated ? simulated : null;
    }

    @Override
    public LiveSnapshot live() {
        synchronized (teacher) {
            Watch watch = engine.watch;
            Sitting sitting = teacher.sitting();
            Judge judge = mind.judge();
            return new LiveSnapshot(
                    engine.loop.status(),
                    sitting == null ? null : sitting.label(),
                    sitting == null ? 0 : sitting.caught(),
                    sitting == null ? 0 : sitting.progress(),
                    judge != null && teacher.wantsDecisions() ? watch.shown() : null,
                    watch.changes(),
                    judge == null ? Map.of() : judge.confidences(),
                    judge == null ? 0 : judge.novelty(),
                    judge == null ? -1 : judge.unit(),
                    engine.panel.lights(mind.memory().roster()),
                    new LiveSnapshot.Health(
                            watch.rate(),
                            engine.pace.ticks(),
                            engine.pace.missed(),
                            watch.faults(),
                            engine.loop.fault(),
                            engine.archive.error(),
                            broker));
        }
    }

    @Override
    public TaughtSnapshot knowledge() {
        return mind.knowledge();
    }

    @Override
    public Samples samples(long since) {
        synchronized (teacher) {
            return engine.journal.since(since);
        }
    }

    @Override
    public Changes changes(long since) {
        synchronized (teacher) {
            return engine.watch.since(since);
        }
    }

    @Override
    public void teach(String source, String name) {
        command(() -> {
            if (engine.shape.task() == Task.CLASSIFY) {
                mind.memory().roster().require(name);
            }
            teacher.hold(source, name);
        });
    }

    @Override
    public void stop(String source) {
        command(() -> teacher.release(source));
    }

    @Override
    public void undo() {
        command(() -> {
            if (!teacher.undo()) {
                throw new Mistake("there is nothing to undo");
            }
        });
    }

    @Override
    public void clear() {
        command(teacher::clear);
    }

    @Override
    public void addClass(String name) {
        editClass(
                name, memory -> memory.with(memory.roster().with(memory.roster().fresh(name))));
    }

    @Override
    public void renameClass(String name, String newName) {
        editClass(name, memory -> memory.renamed(name, memory.roster().fresh(newName)));
    }

    @Override
    public void removeClass(String name) {
        editClass(name, memory -> memory.removed(name));
    }

    @Override
    public void deleteLesson(int id) {
        command(() -> mind.change(memory -> memory.withoutLesson(id)));
    }

    @Override
    public void useNetwork(NetworkKind network) {
        requireClasses("a choice of networks");
        command(() -> mind.change(memory -> memory.with(memory.settings().with("network", network.toString()))));
    }

    @Override
    public List<Training.Trial> compare() {
        requireClasses("a choice of networks");
        Memory memory = mind.memory();
        if (memory.lessons().isEmpty()) {
            throw new Mistake("there are no examples to compare the networks on: teach two classes first");
        }
        List<Lesson> some = List.of();
        for (Lesson lesson : memory.lessons()) {
            some = COMPARED.add(some, lesson);
        }
        return Trainer.compare(engine.shape.examples(some), memory.settings());
    }

    @Override
    public byte[] examples() {
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            engine.examples.write(mind.memory(), out);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void putExamples(byte[] table) {
        Limits.check(table.length, ExamplesFile.MOST_BYTES, "bytes of examples", "use saraf train, and send the model");
        Stamp stamp = new Stamp(table);
        stamp.requireFit(engine.shape);
        try {
            Memory read = engine.examples.read(
                    table, stamp, "the table", mind.memory().cleared());
            if (read.isEmpty()) {
                throw new Mistake("the table has no rows: give one with examples");
            }
            replace(memory -> memory.replacedBy(read.roster(), read.lessons()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public byte[] model() {
        Judge judge = mind.judge();
        if (judge == null) {
            throw new Mistake("there is no model yet: teach something first");
        }
        return ModelFile.bytes(judge.model());
    }

    @Override
    public void putModel(byte[] bytes) {
        Model model = ModelFile.parse(bytes, "the model");
        engine.shape.requireFit(model, config().settings());
        replace(memory -> memory.replacedBy(model));
    }

    @Override
    public void brokerState(String state) {
        broker = state;
    }

    /** Runs after all that the loop has seen so far. */
    private void command(Runnable action) {
        synchronized (teacher) {
            engine.hear();
            action.run();
        }
    }

    private void replace(UnaryOperator<Memory> edit) {
        command(() -> {
            mind.change(edit);
            teacher.abandon();
        });
    }

    private void editClass(String name, UnaryOperator<Memory> edit) {
        requireClasses("classes to change");
        command(() -> {
            Sitting sitting = teacher.sitting();
            if (sitting != null && sitting.label().equals(name)) {
                throw new Mistake("'" + name + "' is being taught: wait until the lesson ends");
            }
            mind.change(edit);
        });
    }

    private void requireClasses(String what) {
        if (engine.shape.task() != Task.CLASSIFY) {
            throw new Mistake("only a device with task = \"classify\" has " + what);
        }
    }
}
