package saraf.device.action;

import saraf.config.Action;
import saraf.config.ClassNames;
import saraf.device.lessons.ClassSlots;

/**
 * Decides when one action fires: once for each occurrence of its class. An occurrence lasts until something else is
 * seen, so a pause in the decisions neither ends it nor starts another.
 */
final class Trigger {
    private final Action action;

    /** The class under its present name. */
    private String when;

    /** Whether the last class that was seen, unknowns aside, is the one that must come before. */
    private boolean armed;

    private boolean occurring;
    private boolean paused;
    private boolean due;
    private boolean fired;
    private long heldNanos;
    private long heldSampleNanos;

    Trigger(Action action) {
        this.action = action;
        when = action.when();
    }

    Action action() {
        return action;
    }

    String when() {
        return when;
    }

    /**
     * Takes a new decision.
     *
     * @param label a class, or empty for unknown
     * @param momentary whether it happens once, as a gesture does, so that two alike are two occurrences
     * @param mayFire false for a state that was found rather than seen to begin
     */
    void observe(String label, ClassSlots classes, boolean momentary, boolean mayFire) {
        when = classes.currentName(action.when());
        boolean matches = label.equals(when);
        paused = false;
        if (matches && occurring && !momentary) {
            return;
        }
        occurring = matches;
        fired = false;
        due = matches && mayFire && (action.after() == null || armed);
        heldNanos = 0;
        heldSampleNanos = 0;
        if (!due && action.after() != null && !label.isEmpty() && !label.equals(ClassNames.NOTHING)) {
            armed = label.equals(classes.currentName(action.after()));
        }
    }

    /** There is no decision for now, and that time does not count. */
    void pause() {
        paused = true;
    }

    /** Counts the time since the last sample, by the clock and by the sample rate. Says whether the action fires. */
    boolean advance(long nanos, long sampleNanos) {
        if (!due || paused) {
            return false;
        }
        heldNanos += nanos;
        heldSampleNanos += sampleNanos;
        fired = Math.max(heldNanos, heldSampleNanos) >= action.lasting();
        due = !fired;
        armed &= !fired;
        return fired;
    }

    /** Whether it has fired, and its condition still holds. */
    boolean holds() {
        return fired && !paused;
    }
}
