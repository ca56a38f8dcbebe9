package saraf.board.simulated.chips;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The usual kind of chip: the first byte written chooses a register, and each byte after it moves to the next. */
abstract class RegisterChip implements SimulatedChip {
    private final ByteBuffer registers;
    private int pointer;
    private int step;

    RegisterChip(ByteOrder order) {
        registers = ByteBuffer.allocate(256).order(order);
    }

    /** Sets the registers that are not 0 at power-on. */
    abstract void defaults();

    /** Brings the data registers up to date, if the chip is measuring. */
    abstract void measure();

    /** Takes the first byte of a write. Some chips keep flags in it. */
    void select(int first) {
        point(first, true);
    }

    /** Acts on a register that has just been written. */
    void written(int register) {}

    final void point(int register, boolean advancing) {
        pointer = register;
        step = advancing ? 1 : 0;
    }

    final int get(int register) {
        return registers.get(register) & 0xFF;
    }

    /** A field of a register. */
    final int bits(int register, int lowest, int count) {
        return (get(register) >> lowest) % (1 << count);
    }

    final void set(int register, int value) {
        registers.put(register, (byte) value);
    }

    /** Stores 16 bits, which stop at the given ends as a converter's do. */
    final void setWord(int register, double counts, int least, int most) {
        registers.putShort(register, (short) Math.max(least, Math.min(most, Math.round(counts))));
    }

    @Override
    public final void powerOn() {
        Arrays.fill(registers.array(), (byte) 0);
        point(0, true);
        defaults();
    }

    @Override
    public final boolean write(byte[] bytes, int length) {
        select(bytes[0] & 0xFF);
        for (int i = 1; i < length; i++) {
            int register = next();
            set(register, bytes[i]);
            written(register);
        }
        return true;
    }

    @Override
    public final boolean read(byte[] bytes, int length) {
        measure();
        for (int i = 0; i < length; i++) {
            bytes[i] = registers.get(next());
        }
        return true;
    }

    private int next() {
        int register = pointer;
        pointer = (pointer + step) & 0xFF;
        return register;
    }
}
