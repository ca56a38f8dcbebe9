package saraf.display;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.SenseHat;
import saraf.device.LiveSnapshot;
import saraf.device.Remote;

/** Keeps a Sense HAT's matrix up to date, on a thread of its own. Pushing the joystick up shows or hides the map. */
public final class MatrixDisplay implements AutoCloseable {
    private static final long POLL_NANOS = 40 * Clock.MILLISECOND;

    /** At five pictures a second, the matrix has a tenth of a 100 kHz bus. */
    private static final long FRAME_NANOS = 200 * Clock.MILLISECOND;

    private static final long PICK_NANOS = 2 * Clock.SECOND;

    private final Remote device;
    private final Clock clock;
    private final SenseHat hat;
    private final Board.Input up;
    private volatile boolean closed;

    private int[] shown = {};
    private long nextFrame;
    private boolean upWasPushed;
    private boolean mapWanted;
    private @Nullable String picked;
    private long pickEnds;

    /** For a caller that takes each {@link #step} itself. */
    public MatrixDisplay(Remote device, Board board) {
        this.device = device;
        clock = board.clock();
        hat = board.senseHat();
        up = hat.key(SenseHat.Key.UP);
        picked = device.live().picked();
    }

    /** Nothing, unless the device has a Sense HAT. */
    public static @Nullable MatrixDisplay start(Remote device, Board board) {
        if (!device.config().controls().senseHat()) {
            return null;
        }
        MatrixDisplay display = new MatrixDisplay(device, board);
        Thread thread = new Thread(display::work, "saraf-matrix");
        thread.setDaemon(true);
        thread.start();
        return display;
    }

    /** Looks at the joystick, and draws if a picture is due and differs from the last. */
    public void step() {
        boolean pushed = !up.high();
        mapWanted ^= pushed && !upWasPushed;
        upWasPushed = pushed;

        long now = clock.nanos();
        if (now < nextFrame) {
            return;
        }
        nextFrame = now + FRAME_NANOS;
        LiveSnapshot live = device.live();
        if (!Objects.equals(live.picked(), picked)) {
            picked = live.picked();
            pickEnds = now + PICK_NANOS;
        }
        pickEnds = live.teaching() == null ? pickEnds : now;
        int[] picture = MatrixPicture.of(live, device.knowledge(), now < pickEnds, mapWanted);
        if (!Arrays.equals(picture, shown)) {
            hat.show(picture);
            shown = picture;
        }
    }

    /** The matrix goes dark when the board is closed. */
    @Override
    public void close() {
        closed = true;
    }

    private void work() {
        try {
            while (!closed) {
                step();
                LockSupport.parkNanos(POLL_NANOS);
            }
        } catch (Mistake lost) {
            Logger.warn(lost.getMessage());
        }
    }
}
