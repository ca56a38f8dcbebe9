package saraf.board.pi;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ReadableByteChannel;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.tinylog.Logger;
import saraf.board.Board;
import saraf.board.SenseHat.Key;

/** Follows the kernel's input events on a thread of its own, so that the loop can look at a key without waiting. */
final class Joystick {
    private static final int EV_KEY = 1;

    /** Each key has a keyboard's code in some kernels, and a gamepad's in others. */
    private static final Map<Integer, Key> KEYS = Map.of(
            103,
            Key.UP,
            108,
            Key.DOWN,
            105,
            Key.LEFT,
            106,
            Key.RIGHT,
            28,
            Key.MIDDLE,
            0x220,
            Key.UP,
            0x221,
            Key.DOWN,
            0x222,
            Key.LEFT,
            0x223,
            Key.RIGHT,
            0x13A,
            Key.MIDDLE);

    private final ReadableByteChannel events;

    /** A bit for each key that is down. Only the reading thread writes it. */
    private final AtomicInteger down = new AtomicInteger();

    /** An event begins with its time, in two words of this many bytes. */
    Joystick(ReadableByteChannel events, int wordBytes) {
        this.events = events;
        Thread thread = new Thread(() -> follow(2 * wordBytes), "saraf-joystick");
        thread.setDaemon(true);
        thread.start();
    }

    Board.Input key(Key key) {
        int bit = bit(key);
        return () -> (down.get() & bit) == 0;
    }

    void close() throws IOException {
        events.close();
    }

    /** After the time come a type and a code of 16 bits each, and a value: 0 for up, 1 for down, 2 for still down. */
    private void follow(int typeAt) {
        ByteBuffer event = ByteBuffer.allocate(typeAt + 8).order(ByteOrder.nativeOrder());
        try {
            while (events.read(event.clear()) == event.capacity()) {
                Key key = KEYS.get((int) event.getShort(typeAt + 2));
                if (key != null && event.getShort(typeAt) == EV_KEY) {
                    down.set(event.getInt(typeAt + 4) == 0 ? down.get() & ~bit(key) : down.get() | bit(key));
                }
            }
        } catch (IOException e) {
            if (events.isOpen()) {
                Logger.warn("The joystick has stopped ({}). Reseat the Sense HAT, and start again.", e.getMessage());
            }
        }
        // A key that was down must not go on teaching, or forget everything.
        down.set(0);
    }

    private static int bit(Key key) {
        return 1 << key.ordinal();
    }
}
