package saraf.device.action;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import saraf.board.Board;
import saraf.config.Action;
import saraf.device.lessons.ClassSlots;

/**
 * The loop's part of the actions: it decides when each fires, and switches the pins. It allocates nothing, and leaves
 * whatever can block to the {@link ActionDispatcher}.
 */
public final class ActionEngine {
    private final Trigger[] triggers;
    private final @Nullable Relay[] relays;
    private final int[] untold;
    private final long sampleNanos;
    private long lastSample;

    /**
     * Claims the actions' pins.
     *
     * @param sampleNanos what a sample counts for where samples can outrun the clock, as from a pipe; otherwise 0
     */
    public ActionEngine(List<Action> actions, Board board, long sampleNanos) {
        this.sampleNanos = sampleNanos;
        triggers = actions.stream().map(Trigger::new).toArray(Trigger[]::new);
        relays = new Relay[triggers.length];
        untold = new int[triggers.length];
        Map<Integer, Relay> byPin = new HashMap<>();
        for (int i = 0; i < triggers.length; i++) {
            Action.Pin pin = actions.get(i).pin();
            if (pin != null) {
                Relay relay = byPin.computeIfAbsent(pin.number(), number -> new Relay(board, pin));
                if (pin.mode() == Action.Mode.FOLLOW) {
                    relay.follow(triggers[i]);
                }
                relays[i] = relay;
            }
        }
    }

    /** Takes a new decision, as {@link Trigger#observe} does. */
    public void observe(String label, ClassSlots classes, boolean momentary, boolean mayFire, long now) {
        for (Trigger trigger : triggers) {
            trigger.observe(label, classes, momentary, mayFire);
        }
        advance(now, 0, 0);
    }

    /** Time counts only as samples come, so nothing fires on a sensor that has fallen silent. */
    public void sample(long now) {
        advance(now, now - lastSample, sampleNanos);
        lastSample = now;
    }

    /** There is no decision for now. */
    public void pause() {
        for (Trigger trigger : triggers) {
            trigger.pause();
        }
    }

    /** Turns every pin off. */
    public void rest() {
        pause();
        for (Relay relay : relays) {
            if (relay != null) {
                relay.rest();
            }
        }
    }

    /** Sets the pins for this moment. */
    public void update(long now) {
        for (Relay relay : relays) {
            if (relay != null) {
                relay.update(now);
            }
        }
    }

    public int count() {
        return triggers.length;
    }

    /** Whether an action has fired since this last said so. */
    public boolean takeFiring(int action) {
        boolean any = untold[action] > 0;
        untold[action] -= any ? 1 : 0;
        return any;
    }

    /** The present name of an action's class; empty for unknown. */
    public String label(int action) {
        return triggers[action].when();
    }

    /** Whether an action's pin is on. Any thread may ask. */
    public boolean on(int action) {
        Relay relay = relays[action];
        return relay != null && relay.on();
    }

    private void advance(long now, long nanos, long bySamples) {
        for (int i = 0; i < triggers.length; i++) {
            if (triggers[i].advance(nanos, bySamples)) {
                untold[i]++;
                Relay relay = relays[i];
                Action.Pin pin = triggers[i].action().pin();
                if (relay != null && pin != null) {
                    relay.fire(pin, now);
                }
            }
        }
    }
}
