package saraf.device.loop;

import saraf.board.Board;
import saraf.board.Clock;

/** A push button to ground, polled and debounced. */
final class Button {
    private static final long LONG_NANOS = 3 * Clock.SECOND;
    private static final long STEADY_NANOS = 20 * Clock.MILLISECOND;

    /** What a poll found. */
    enum Change {
        NONE,
        PRESSED,
        HELD_LONG,
        RELEASED_EARLY,
        RELEASED_LATE
    }

    private final Board.Input pin;
    private boolean level;
    private long since;
    private boolean down;
    private boolean heldLong;

    // A button that is stuck from the start must not teach for ever.
    private boolean seenUp;

    Button(Board.Input pin) {
        this.pin = pin;
        seenUp = pin.high();
    }

    Change poll(long now) {
        boolean closed = !pin.high();
        seenUp |= !closed;
        if (closed != level && seenUp) {
            level = closed;
            since = now;
        }
        if (level != down && now - since >= STEADY_NANOS) {
            down = level;
            heldLong &= !down;
            return down ? Change.PRESSED : heldLong ? Change.RELEASED_LATE : Change.RELEASED_EARLY;
        }
        if (down && level && !heldLong && now - since >= LONG_NANOS) {
            heldLong = true;
            return Change.HELD_LONG;
        }
        return Change.NONE;
    }
}
