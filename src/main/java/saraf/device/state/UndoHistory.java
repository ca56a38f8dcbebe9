package saraf.device.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.device.lessons.TaughtState;
import saraf.learn.Model;

/**
 * The states that a device has been in, oldest first, and the one that it is in now. Those after it can be redone,
 * until a new change takes their place. It is a value, so it can be saved while the device moves on.
 */
public record UndoHistory(List<Step> steps, int position, TaughtState state) {
    /** How many changes can be undone. */
    public static final int MOST_CHANGES = 50;

    /** A state, and the change that led to it. The state is held in memory only until it is in a file. */
    public static final class Step {
        /** Names its files; no two steps in a folder ever share one. */
        final long number;

        private final String change;
        volatile @Nullable TaughtState unsaved;

        Step(long number, String change, @Nullable TaughtState unsaved) {
            this.number = number;
            this.change = change;
            this.unsaved = unsaved;
        }

        /** Words that can follow "Took back", such as "the lesson of 'flat'". */
        public String change() {
            return change;
        }
    }

    public Step current() {
        return steps.get(position);
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < steps.size() - 1;
    }

    /** With the current step's state, once that has been read. */
    UndoHistory at(TaughtState read) {
        return new UndoHistory(steps, position, read);
    }

    /** With a new state after the current one. */
    UndoHistory with(long number, String change, TaughtState next) {
        List<Step> kept = new ArrayList<>(steps.subList(Math.max(0, position + 1 - MOST_CHANGES), position + 1));
        kept.add(new Step(number, change, next));
        return new UndoHistory(List.copyOf(kept), kept.size() - 1, next);
    }

    /** With the current state's clusters settled, which is no change of its own. */
    public UndoHistory withMap(Model map) {
        TaughtState settled = state.withMap(map);
        List<Step> changed = new ArrayList<>(steps);
        changed.set(position, new Step(current().number, current().change, settled));
        return new UndoHistory(List.copyOf(changed), position, settled);
    }
}
