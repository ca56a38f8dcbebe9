package saraf.sensor;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.I2cBus;
import saraf.board.SenseHat;
import saraf.board.simulated.VirtualClock;

/** A board whose every address is the same 256 bytes of plain memory, on a bus of 100 kHz. It notes what is written. */
final class MemoryBoard implements Board, I2cBus {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ");

    /** What was written without a read after it. */
    final List<String> writes = new ArrayList<>();

    /** How long each transfer takes. */
    long transferNanos;

    int idleHertz = 100_000;

    /** The bytes of all transfers, with their addresses. */
    int bytes;

    private final Clock clock = new VirtualClock();
    private final byte[] memory = new byte[256];
    private final byte[][] fixed = new byte[257][];

    MemoryBoard set(int register, String hex) {
        byte[] bytes = HEX.parseHex(hex);
        System.arraycopy(bytes, 0, memory, register, bytes.length);
        return this;
    }

    /** What a read from this register gives, whatever is written. Register 256 is a read that names none. */
    MemoryBoard answer(int register, String hex) {
        fixed[register] = HEX.parseHex(hex);
        return this;
    }

    @Override
    public boolean transfer(int address, byte[] out, int outLength, byte[] in, int inLength) {
        clock.sleepUntil(clock.nanos() + transferNanos);
        bytes += outLength + Integer.signum(outLength) + inLength + Integer.signum(inLength);
        int register = outLength == 0 ? 256 : out[0] & 0xFF;
        if (inLength > 0) {
            boolean plain = fixed[register] == null;
            System.arraycopy(plain ? memory : fixed[register], plain ? register % 256 : 0, in, 0, inLength);
        } else if (outLength > 0) {
            writes.add(HEX.formatHex(out, 0, outLength));
            System.arraycopy(out, 1, memory, register, outLength - 1);
        }
        return true;
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public Input input(int pin, Pull pull) {
        return () -> true;
    }

    @Override
    public Servo servo(int pin) {
        throw new AssertionError("A sensor drove pin " + pin);
    }

    @Override
    public Output output(int pin, boolean restsHigh) {
        throw new AssertionError("A sensor drove pin " + pin);
    }

    @Override
    public SenseHat senseHat() {
        throw new AssertionError("A sensor opened the Sense HAT");
    }

    @Override
    public I2cBus i2c(int bus) {
        return this;
    }

    @Override
    public int i2cHertz(int bus) {
        return 100_000;
    }

    @Override
    public int idleI2cHertz(int bus) {
        return idleHertz;
    }

    @Override
    public void close() {}
}
