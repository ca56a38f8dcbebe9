package saraf.board.pi;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ReadableByteChannel;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.tinylog.Logger;
import saraf.board.Board;
import saraf.board.SenseHat;

/** Follows the kernel's input events on a thread of its own, so that the loop can look at a key without waiting. */
final class Joystick {
    private static final int EV_KEY = 1;

    /** Each key has a keyboard's code in some kernels, and a gamepad's in others. */
    private static final Map<SenseHat.Key, List<Integer>> CODES = Map.of(
            SenseHat.Key.UP, List.of(103, 0x220),
            SenseHat.Key.DOWN, List.of(108, 0x221),
            SenseHat.Key.LEFT, List.of(105, 0x222),
            SenseHat.Key.RIGHT, List.of(106, 0x223),
            SenseHat.Key.MIDDLE, List.of(28, 0x13A));

    private final ReadableByteChannel events;

    private final Map<SenseHat.Key, AtomicBoolean> down =
            CODES.keySet().stream().collect(Collectors.toMap(key -> key, key -> new AtomicBoolean()));

    /** An event begins with its time, in two words of this many bytes. */
    Joystick(ReadableByteChannel events, int wordBytes) {
        this.events = events;
        Thread thread = new Thread(() -> follow(2 * wordBytes), "saraf-joystick");
        thread.setDaemon(true);
        thread.start();
    }

    Board.Input key(SenseHat.Key key) {
        AtomicBoolean pushed = Objects.requireNonNull(down.get(key));
        return () -> !pushed.get();
    }

    void close() throws IOException {
        events.close();
    }

    /** After the time come a type and a code of 16 bits each, and a value: 0 for up, 1 for down, 2 for still down. */
    private void follow(int typeAt) {
        ByteBuffer event = ByteBuffer.allocate(typeAt + 8).order(ByteOrder.nativeOrder());
        try {
            while (events.read(event.clear()) == event.capacity()) {
                down.forEach((key, pushed) -> {
                    if (event.getShort(typeAt) == EV_KEY
                            && CODES.getOrDefault(key, List.of()).contains((int) event.getShort(typeAt + 2))) {
                        pushed.set(event.getInt(typeAt + 4) != 0);
                    }
                });
            }
        } catch (IOException e) {
            if (events.isOpen()) {
                Logger.warn("The joystick has stopped ({}). Reseat the Sense HAT, and start again.", e.getMessage());
            }
        }
        // A key that was down must not go on teaching, or forget everything.
        down.values().forEach(pushed -> pushed.set(false));
    }
}
