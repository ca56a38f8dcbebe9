package saraf.board.simulated;

import java.util.EnumMap;
import java.util.Map;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.SenseHat;

/** A joystick to push and a matrix to look at. Any thread may call. */
public final class SimulatedSenseHat implements SenseHat {
    private static final long TAP_NANOS = 120 * Clock.MILLISECOND;

    private final Clock clock;
    private final Map<Key, Long> pressedUntil = new EnumMap<>(Key.class);
    private int[] pixels = new int[PIXELS];
    private boolean closed;

    SimulatedSenseHat(Clock clock) {
        this.clock = clock;
    }

    public synchronized void press(Key key, boolean down) {
        pressedUntil.put(key, down ? Long.MAX_VALUE : 0);
    }

    /** Pushes for a moment, and lets go. */
    public synchronized void tap(Key key) {
        pressedUntil.put(key, clock.nanos() + TAP_NANOS);
    }

    public synchronized boolean pressed(Key key) {
        return clock.nanos() < pressedUntil.getOrDefault(key, 0L);
    }

    public synchronized int[] pixels() {
        return pixels.clone();
    }

    @Override
    public Board.Input key(Key key) {
        return () -> !pressed(key);
    }

    @Override
    public synchronized void show(int[] picture) {
        if (!closed) {
            pixels = picture.clone();
        }
    }

    synchronized void close() {
        show(new int[PIXELS]);
        closed = true;
    }
}
