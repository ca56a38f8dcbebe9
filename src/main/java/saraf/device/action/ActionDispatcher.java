package saraf.device.action;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tinylog.Logger;
import saraf.board.Board;
import saraf.config.Action;
import saraf.device.timeline.RecentList;
import saraf.device.timeline.Timeline;
import saraf.device.timeline.TimelineEntry;

/** Does what the loop must not when an action fires: it turns the servo, starts the command, and records the event. */
public final class ActionDispatcher {
    private static final int FIRINGS_KEPT = 256;

    private final List<Action> actions;
    private final CommandRunner commands;
    private final Timeline timeline;
    private final Map<Integer, Board.Servo> servos = new HashMap<>();
    private final long[] counts;
    private final RecentList<Firing> firings = new RecentList<>(FIRINGS_KEPT);

    /** Claims the servos' pins. */
    public ActionDispatcher(List<Action> actions, Board board, CommandRunner commands, Timeline timeline) {
        this.actions = actions;
        this.commands = commands;
        this.timeline = timeline;
        counts = new long[actions.size()];
        for (Action action : actions) {
            if (action.turn() != null) {
                servos.computeIfAbsent(action.turn().pin(), board::servo);
            }
        }
    }

    public void fire(int index, String label) {
        Action action = actions.get(index);
        Firing firing = new Firing(action.name(), label, timeline.add(TimelineEntry.Kind.ACTION, "", action.name()));
        counts[index]++;
        firings.add(firing);
        Logger.info("The action '{}' fires.", action.name());
        Action.Turn turn = action.turn();
        if (turn != null) {
            move(() -> Objects.requireNonNull(servos.get(turn.pin())).turn(turn.degrees()));
        }
        if (action.run() != null) {
            commands.start(action.run(), firing);
        }
    }

    /** Stops driving the servos. */
    public void rest() {
        servos.values().forEach(servo -> move(servo::release));
    }

    /** How often an action has fired since the start. */
    public long count(int index) {
        return counts[index];
    }

    public RecentList.Since<Firing> since(long count) {
        return firings.since(count);
    }

    private void move(Runnable movement) {
        try {
            movement.run();
        } catch (RuntimeException failure) {
            timeline.fault("A servo cannot be moved: " + failure.getMessage());
        }
    }
}
