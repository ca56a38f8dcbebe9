package saraf.board.simulated;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.SenseHat;

/** A joystick to push and a matrix to look at. Any thread may call. */
public final class SimulatedSenseHat implements SenseHat {
    private static final long TAP_NANOS = 120 * Clock.MILLISECOND;

    private final Clock clock;
    private final Map<Key, AtomicLong> pressedUntil =
            Stream.of(Key.values()).collect(Collectors.toMap(key -> key, key -> new AtomicLong()));
    private int[] pixels = new int[PIXELS];
    private boolean closed;

    SimulatedSenseHat(Clock clock) {
        this.clock = clock;
    }

    public synchronized void press(Key key, boolean down) {
        pressedUntil(key).set(down ? Long.MAX_VALUE : 0);
    }

    /** Pushes for a moment, and lets go. */
    public synchronized void tap(Key key) {
        pressedUntil(key).set(clock.nanos() + TAP_NANOS);
    }

    public synchronized boolean pressed(Key key) {
        return clock.nanos() < pressedUntil(key).get();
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

    private AtomicLong pressedUntil(Key key) {
        return Objects.requireNonNull(pressedUntil.get(key));
    }
}
