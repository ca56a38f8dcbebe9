package saraf.board.simulated.chips;

import java.nio.ByteOrder;

/** An LPS25H. It starts powered down, and moves to the next register only if bit 7 asks. */
final class SimulatedLps25h extends RegisterChip {
    private static final int WHO_AM_I = 0x0F;
    private static final int CTRL_REG1 = 0x20;
    private static final int PRESS_OUT = 0x28;
    private static final int TEMP_OUT = 0x2B;

    private final Ambient surroundings;

    SimulatedLps25h(Ambient surroundings) {
        super(ByteOrder.LITTLE_ENDIAN);
        this.surroundings = surroundings;
    }

    @Override
    void defaults() {
        set(WHO_AM_I, 0xBD);
    }

    @Override
    void select(int first) {
        point(first & 0x7F, first >= 0x80);
    }

    @Override
    void measure() {
        if (bits(CTRL_REG1, 7, 1) == 1 && bits(CTRL_REG1, 4, 3) != 0) {
            int counts = (int) Math.round(surroundings.pascals() / 100 * 4096);
            set(PRESS_OUT, counts);
            setWord(PRESS_OUT + 1, counts >> Byte.SIZE, 0, Short.MAX_VALUE);
            setWord(TEMP_OUT, (surroundings.celsius() - 42.5) * 480, Short.MIN_VALUE, Short.MAX_VALUE);
        }
    }
}
