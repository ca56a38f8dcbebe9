package saraf.device;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.config.ClassNames;
import saraf.config.Config;
import saraf.fixed.Reading;
import saraf.learn.Signal;
import saraf.learn.Task;
import saraf.signal.GestureFinder;

/**
 * Turns presses and samples into lessons. One source at a time holds the lesson, and a real button takes it from any
 * other kind. Callers hold its lock, except for the loop, which only reads.
 */
final class Teacher {
    private static final String BUTTON = "button ";

    private final Config config;
    private final Shape shape;
    private final Mind mind;
    private final @Nullable GestureFinder finder;

    private boolean startsAlone;
    private @Nullable String holder;
    private boolean cleared;
    private volatile @Nullable Sitting sitting;
    private volatile int place = Panel.DARK;
    private volatile int gestures;

    Teacher(Config config, Shape shape, Mind mind) {
        this.config = config;
        this.shape = shape;
        this.mind = mind;
        finder = shape.signal() == Signal.GESTURE
                ? new GestureFinder(shape.channels().size(), shape.rate())
                : null;
        startsAlone = shape.task() == Task.CLUSTER || (shape.task() == Task.ANOMALY && !config.canTeachByButton());
    }

    /** For a replay, in which nobody can press a button. */
    void startAlone() {
        startsAlone = shape.task() != Task.CLASSIFY;
    }

    boolean recording() {
        return sitting != null;
    }

    /** Only a clustering decides while it learns. */
    boolean wantsDecisions() {
        return sitting == null || shape.task() == Task.CLUSTER;
    }

    /** The place of the class being taught. */
    int place() {
        return place;
    }

    /** The gestures caught in this lesson. */
    int gestures() {
        return gestures;
    }

    @Nullable
    Sitting sitting() {
        return sitting;
    }

    void hear(Journal.Entry entry) {
        if (entry.afterLoss) {
            gap(false);
        }
        switch (entry.kind) {
            case SAMPLE -> sample(entry);
            case GAP -> gap(true);
            case FAULT -> gap(false);
            case PRESS, LONG_PRESS, RELEASE -> button(entry.button, entry.kind);
            case REST -> {}
        }
    }

    /** Starts a lesson for a source that is not a button. */
    void hold(String source, String name) {
        Sitting open = sitting;
        if (open != null && holder != null && !holder.equals(source)) {
            throw new Mistake("'" + open.label() + "' is being taught by someone else: wait until they let go");
        }
        if (open == null || holder == null || !open.label().equals(name)) {
            start(source, name, mind.memory().roster().place(name));
        }
    }

    /** Ends the source's lesson. A brief hold for anomalies is a press, and the lesson goes on for the set time. */
    void release(String source) {
        Sitting open = sitting;
        if (open == null || !source.equals(holder)) {
            return;
        }
        if (shape.task() == Task.ANOMALY && open.samples() <= shape.window() + shape.samplesIn(Reading.ONE)) {
            goOnAlone(open);
        } else {
            finish();
        }
    }

    /** Ends any lesson, and keeps it. */
    void finish() {
        Sitting open = sitting;
        if (open != null) {
            if (finder != null && finder.end()) {
                open.add(finder);
            }
            open.finish();
            close();
        }
    }

    /** Ends any lesson without keeping it. */
    void abandon() {
        close();
        mind.dropDraft();
    }

    /** Keeps a held lesson, which is as long as its teacher wanted; half of a timed one is of no use. */
    void shutDown() {
        startsAlone = false;
        if (holder == null) {
            abandon();
        } else {
            finish();
        }
    }

    /** Adds a gesture that was cut elsewhere to the lesson. */
    void addGesture(List<long[]> gesture) {
        Sitting open = sitting;
        if (open != null) {
            open.add(gesture);
        }
    }

    /** Takes back the lesson that someone has begun, or else the last change. Says whether there was one. */
    boolean undo() {
        boolean begun = sitting != null
                && (holder != null || !startsAlone || !mind.memory().isEmpty());
        abandon();
        return begun || mind.undo();
    }

    void clear() {
        abandon();
        if (!mind.memory().isEmpty()) {
            mind.change(Memory::cleared);
        }
    }

    private void sample(Journal.Entry entry) {
        if (startsAlone && sitting == null && mind.memory().isEmpty()) {
            goOnAlone(open(ownLabel(), ownPlace()));
        }
        boolean caught = finder != null && finder.push(entry.sample);
        Sitting open = sitting;
        if (open != null) {
            open.add(entry.sample, entry.clipped);
            keep(caught);
            if (open.over()) {
                finish();
            }
        }
    }

    /** A gesture that a fault cuts short is not an example. */
    private void gap(boolean clean) {
        keep(finder != null && finder.end() && clean);
        Sitting open = sitting;
        if (open != null) {
            open.gap();
        }
    }

    private void keep(boolean caught) {
        Sitting open = sitting;
        if (caught && open != null && finder != null) {
            open.add(finder);
            gestures = open.caught();
        }
    }

    private void button(int button, Journal.Kind event) {
        if (button == Panel.FORGET_BUTTON) {
            forget(event);
        } else if (event == Journal.Kind.RELEASE) {
            release(BUTTON + button);
        } else if (event == Journal.Kind.PRESS && (holder == null || !holder.startsWith(BUTTON))) {
            String name = shape.task() == Task.CLASSIFY ? mind.memory().roster().taughtAt(button) : "";
            start(BUTTON + button, name, button);
        }
    }

    private void forget(Journal.Kind event) {
        if (event == Journal.Kind.LONG_PRESS) {
            clear();
            Logger.info("Forgot everything. A press of the forget button brings it back.");
        } else if (event == Journal.Kind.RELEASE && !cleared) {
            Logger.info(undo() ? "Undone." : "There is nothing to undo.");
        }
        cleared = event == Journal.Kind.LONG_PRESS;
    }

    private void start(String source, String name, int namePlace) {
        if (holder == null) {
            abandon();
        } else {
            finish();
        }
        boolean classes = shape.task() == Task.CLASSIFY;
        Sitting open = open(classes ? name : ownLabel(), classes ? namePlace : ownPlace());
        holder = source;
        if (shape.task() == Task.CLUSTER) {
            goOnAlone(open);
        }
    }

    private Sitting open(String label, int labelPlace) {
        Sitting open = new Sitting(label, shape, mind);
        place = labelPlace;
        sitting = open;
        return open;
    }

    private void goOnAlone(Sitting open) {
        holder = null;
        open.lastFor(config.seconds());
        String what = shape.task() == Task.CLUSTER ? "Looking for clusters" : "Learning what is normal";
        Logger.info("{} for {} s.", what, Reading.format(config.seconds()));
    }

    private void close() {
        holder = null;
        sitting = null;
        place = Panel.DARK;
        gestures = 0;
    }

    private String ownLabel() {
        return shape.task() == Task.ANOMALY ? ClassNames.NORMAL : "";
    }

    private int ownPlace() {
        return mind.memory().roster().place(ownLabel());
    }
}
