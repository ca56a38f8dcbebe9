package saraf.device;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import saraf.config.Config;
import saraf.device.lessons.Lesson;
import saraf.device.loop.DeviceStatus;
import saraf.fixed.Fixed;
import saraf.learn.Clusterer;
import saraf.learn.Model;
import saraf.learn.Settings;
import saraf.learn.Task;
import saraf.learn.Training;

/** A device's memory, its earlier memories, and the model that follows from it. Training happens outside its lock. */
final class Mind {
    private static final int UNDO_STEPS = 16;

    /** Training to be done. With a clusterer it is one round, {@code progress} of the way through. */
    record Job(
            List<Lesson> lessons,
            Settings settings,
            @Nullable Clusterer clusterer,
            int progress) {}

    /** A memory, and its model if that is ready. */
    record State(Memory memory, @Nullable Model model) {}

    /** A memory to go back to, its settled map, and the count of readings that only it still holds. */
    private record Step(Memory memory, @Nullable Model map, int values) {}

    private final Config config;
    private final Shape shape;
    private final Archive archive;
    private final Runnable changed;
    private final Deque<Step> history = new ArrayDeque<>();

    private volatile Memory memory;
    private volatile @Nullable Job job;
    private volatile @Nullable Judge judge;
    private boolean drafting;

    /** The memory's clusters. Training on its examples would find them again, but number them differently. */
    private @Nullable Model map;

    private @Nullable Training training;
    private List<String> notes = List.of();
    private @Nullable TaughtSnapshot knowledge;

    Mind(Config config, Shape shape, Archive archive, Runnable changed) throws IOException {
        State stored = archive.load();
        this.archive = archive;
        this.config = config;
        this.shape = shape;
        this.changed = changed;
        memory = stored.memory();
        use(stored.model());
        map = shape.task() == Task.CLUSTER ? stored.model() : null;
        if (stored.model() == null) {
            retrain();
        }
    }

    Memory memory() {
        return memory;
    }

    @Nullable
    Judge judge() {
        return judge;
    }

    @Nullable
    Job job() {
        return job;
    }

    DeviceStatus status() {
        if (job != null) {
            return DeviceStatus.TRAINING;
        }
        return judge == null ? DeviceStatus.UNTAUGHT : DeviceStatus.READY;
    }

    synchronized State state() {
        return new State(memory, job == null && !drafting ? model() : null);
    }

    /** Makes a change that can be undone. */
    synchronized void change(UnaryOperator<Memory> edit) {
        Memory next = edit.apply(memory);
        remember(next, 0);
        adopt(next, null);
    }

    /** Adds a lesson, with advice on how it was recorded. A finished clustering replaces the one before. */
    synchronized void learn(Lesson lesson, @Nullable Clusterer clusterer, List<String> advice) {
        Memory next = (clusterer == null ? memory : memory.cleared()).with(lesson, Quota.of(shape));
        remember(next, lesson.values());
        memory = next;
        map = null;
        drafting = false;
        job = new Job(next.lessons(), next.settings(), clusterer, Fixed.ONE);
        advise(advice);
    }

    /** Asks for a round of clustering, whose map decides but is not saved. */
    synchronized void draft(Lesson soFar, Clusterer clusterer, int progress) {
        drafting = true;
        job = new Job(List.of(soFar), memory.settings(), clusterer, progress);
        changed.run();
    }

    /** Goes back to the map that was there before the clustering began. */
    synchronized void dropDraft() {
        if (drafting) {
            retrain();
            announce();
        }
    }

    /**
     * Says whether there was anything to undo. Once the history has run out, lessons go, newest first, and then the
     * state comes back that was last replaced whole.
     */
    synchronized boolean undo() {
        List<Lesson> lessons = memory.lessons();
        if (!history.isEmpty()) {
            Step step = history.pop();
            adopt(step.memory(), step.map());
        } else if (!lessons.isEmpty()) {
            adopt(memory.withoutLesson(lessons.get(lessons.size() - 1).id()), null);
        } else {
            Memory before = archive.loadBefore(memory.era() + 1);
            if (before == null) {
                return false;
            }
            adopt(before, null);
        }
        return true;
    }

    synchronized void advise(List<String> advice) {
        notes = advice;
        announce();
    }

    /** Takes what came of a job, and says whether that was still wanted and is the last word. */
    synchronized boolean finish(Job done, @Nullable Training result, List<String> problems) {
        Job wanted = job;
        boolean latest = done.equals(wanted);
        boolean earlierRound = wanted != null && done.clusterer() != null && done.clusterer() == wanted.clusterer();
        if (!latest && !earlierRound) {
            return false;
        }
        training = result;
        use(result == null ? null : result.model());
        job = latest ? null : wanted;
        map = latest && !drafting && shape.task() == Task.CLUSTER ? model() : map;
        advise(Stream.concat(notes.stream(), problems.stream()).distinct().toList());
        return latest && !drafting;
    }

    synchronized TaughtSnapshot knowledge() {
        if (knowledge == null) {
            List<String> learnt = training == null ? List.of() : training.advice();
            knowledge = new TaughtSnapshot(
                    memory.roster().classes().stream().map(this::taught).toList(),
                    memory.lessons(),
                    memory.settings(),
                    model(),
                    training,
                    Stream.concat(notes.stream(), learnt.stream()).toList(),
                    !history.isEmpty() || !memory.lessons().isEmpty() || archive.hasBefore());
        }
        return knowledge;
    }

    private TaughtSnapshot.Taught taught(String name) {
        Config.ClassPins pins = config.pinsAt(memory.roster().place(name));
        int examples = memory.lessons().stream()
                .filter(lesson -> lesson.label().equals(name))
                .mapToInt(shape::count)
                .sum();
        return new TaughtSnapshot.Taught(name, pins.button(), pins.led(), examples);
    }

    private void remember(Memory next, int added) {
        int gone = next.era() == memory.era() ? memory.values() + added - next.values() : memory.values();
        history.push(new Step(memory, map, gone));
        int held = 0;
        for (Step step : history) {
            held += step.values();
        }
        while (history.size() > UNDO_STEPS || (history.size() > 1 && held > Quota.VALUES)) {
            held -= history.removeLast().values();
        }
    }

    private void adopt(Memory next, @Nullable Model itsMap) {
        boolean sameModel = next.teachesSameAs(memory);
        memory = next;
        if (sameModel) {
            use(model());
        } else {
            map = itsMap;
            retrain();
        }
        announce();
    }

    private void retrain() {
        notes = List.of();
        drafting = false;
        boolean ready = memory.lessons().isEmpty() || map != null;
        if (ready) {
            training = null;
            use(map != null ? map : memory.given());
        }
        job = ready ? null : new Job(memory.lessons(), memory.settings(), null, 0);
    }

    private @Nullable Model model() {
        Judge current = judge;
        return current == null ? null : current.model();
    }

    private void use(@Nullable Model model) {
        judge = model == null ? null : new Judge(model, memory.roster(), shape, config.smoothing());
    }

    private void announce() {
        knowledge = null;
        changed.run();
    }
}
