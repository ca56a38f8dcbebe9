package saraf.device.action;

import java.util.ArrayList;
import java.util.List;
import saraf.board.Board;
import saraf.config.Action;

/** A pin that actions switch. Several may share it, and it is on while any of them wants that. */
final class Relay {
    private final Board.Output pin;
    private final boolean activeLow;
    private final List<Trigger> followed = new ArrayList<>();
    private boolean toggled;
    private long pulseEnd;
    private volatile boolean on;

    /** Claims the pin, which is off from its first moment. */
    Relay(Board board, Action.Pin wired) {
        activeLow = wired.activeLow();
        pin = board.output(wired.number(), activeLow);
    }

    void follow(Trigger trigger) {
        followed.add(trigger);
    }

    void fire(Action.Pin effect, long now) {
        toggled ^= effect.mode() == Action.Mode.TOGGLE;
        if (effect.mode() == Action.Mode.PULSE) {
            pulseEnd = Math.max(pulseEnd, now + effect.pulse());
        }
    }

    /** Forgets toggles and pulses. */
    void rest() {
        toggled = false;
        pulseEnd = 0;
    }

    void update(long now) {
        boolean wanted = toggled || now < pulseEnd;
        for (int i = 0; i < followed.size(); i++) {
            wanted |= followed.get(i).holds();
        }
        if (wanted != on) {
            pin.set(wanted != activeLow);
            on = wanted;
        }
    }

    boolean on() {
        return on;
    }
}
