package saraf.device;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.simulated.SimulatedBoard;
import saraf.config.Config;
import saraf.learn.Signal;
import saraf.sensor.Sensors;

/**
 * The parts of a device and the four threads that drive them. The loop ticks and writes the journal; the teacher reads
 * it and makes lessons; the study trains; the archive saves. Nothing that the other three do can hold up the loop.
 * Replays, the demo and tests do all four jobs in turn on one thread, which makes them repeatable.
 */
final class Engine implements AutoCloseable {
    private static final long HEAR_NANOS = 50 * Clock.MILLISECOND;
    private static final long RETRY_NANOS = 5 * Clock.SECOND;
    private static final long PATIENCE_SECONDS = 2;

    final Config config;
    final Shape shape;
    final Board board;
    final StateFolder folder;
    final ExamplesFile examples;
    final Archive archive;
    final Mind mind;
    final Panel panel;
    final Pace pace;
    final Loop loop;

    /** Its lock also guards the reading of the journal, the watch and the log. */
    final Teacher teacher;

    final Journal journal;
    final Watch watch;

    @Nullable
    DecisionLog log;

    private final Sensors sensors;
    private final Study study;
    private final Worker teaching = new Worker("saraf-teacher", HEAR_NANOS, this::hearAndFlush, this::fail);
    private final Worker training = new Worker("saraf-study", Long.MAX_VALUE, this::train, this::fail);
    private final Worker saving = new Worker("saraf-archive", RETRY_NANOS, this::save, this::fail);
    private final ReentrantLock driving = new ReentrantLock();
    private volatile boolean stopping;
    private volatile @Nullable Throwable failure;
    private boolean closed;

    /** Takes over the board, the sensors and the locked folder. State is checked before any pin is touched. */
    Engine(Config config, Shape shape, Board board, Sensors sensors, StateFolder folder) throws IOException {
        this.config = config;
        this.shape = shape;
        this.board = board;
        this.sensors = sensors;
        this.folder = folder;
        examples = new ExamplesFile(config, shape);
        archive = new Archive(folder, examples);
        mind = new Mind(config, shape, archive, this::wakeStudyAndArchive);
        if (board instanceof SimulatedBoard simulated) {
            sensors.attachTo(simulated);
        }
        sensors.open(board);
        panel = new Panel(config, board);
        journal = new Journal(shape);
        teacher = new Teacher(config, shape, mind);
        study = new Study(mind, shape);
        watch = new Watch(
                board.clock(), shape.rate(), shape.signal() != Signal.INSTANT && !sensors.readsStandardInput());
        pace = new Pace(board.clock(), shape.rate());
        loop = new Loop(shape, panel, journal, mind, teacher, teaching::wake);
    }

    void logDecisions(Writer out) {
        synchronized (teacher) {
            log = new DecisionLog(out);
        }
    }

    /** Waits for the next tick and does it. Says whether the input goes on. */
    boolean tick() {
        boolean sampleIsDue = pace.await();
        return loop.tick(board.clock().nanos(), sensors, sampleIsDue);
    }

    /** Does the work of the three other threads on this one. */
    void catchUp() {
        hearAndFlush();
        train();
        save();
    }

    void startThreads() {
        List.of(teaching, training, saving).forEach(Worker::start);
    }

    /** Takes steps until the device is closed; or until they end, and then finishes and saves what was begun. */
    void drive(Step step) throws IOException {
        driving.lock();
        try {
            boolean goesOn = true;
            while (goesOn && !stopping) {
                goesOn = step.take();
            }
            if (!goesOn) {
                finish();
            }
        } finally {
            driving.unlock();
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /** A tick or a row. */
    interface Step {
        /** Says whether there is more. */
        boolean take() throws IOException;
    }

    /** Passes the journal's new entries to those who read it. */
    void hear() {
        synchronized (teacher) {
            for (Journal.Entry entry = journal.next(); entry != null; entry = journal.next()) {
                teacher.hear(entry);
                watch.hear(entry);
                if (log != null) {
                    log.hear(entry);
                }
            }
            watch.look();
        }
    }

    void train() {
        study.work();
    }

    /** Turns the LEDs off and saves every lesson. Training is not waited for: the next start makes up for it. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        stopping = true;
        try (folder) {
            awaitDriver();
            board.close();
            sensors.close();
            List.of(teaching, training, saving).forEach(Worker::stop);
            try {
                synchronized (teacher) {
                    hearAndFlush();
                    teacher.shutDown();
                }
            } finally {
                save();
                archive.seal();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void awaitDriver() {
        try {
            if (driving.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                driving.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void finish() throws IOException {
        synchronized (teacher) {
            hear();
            teacher.finish();
        }
        catchUp();
        if (archive.error() != null) {
            throw new IOException(archive.error());
        }
        if (mind.judge() == null && !mind.memory().isEmpty()) {
            throw new Mistake("the examples are saved, but gave no model: mend the settings as said above");
        }
    }

    private void hearAndFlush() {
        synchronized (teacher) {
            hear();
            if (log != null) {
                log.flush();
            }
        }
    }

    private void save() {
        archive.save(mind);
    }

    private void wakeStudyAndArchive() {
        training.wake();
        saving.wake();
    }

    private void fail(Throwable cause) {
        failure = cause;
        stopping = true;
    }
}
