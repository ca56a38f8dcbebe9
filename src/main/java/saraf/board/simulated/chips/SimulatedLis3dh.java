package saraf.board.simulated.chips;

import java.nio.ByteOrder;

/** A LIS3DH. Its 10 or 12 bits stand at the top of each word, and it moves to the next register only if bit 7 asks. */
final class SimulatedLis3dh extends MotionChip {
    private static final int WHO_AM_I = 0x0F;
    private static final int CTRL_REG1 = 0x20;
    private static final int CTRL_REG4 = 0x23;
    private static final int OUT = 0x28;
    private static final int[] MILLI_G = {1, 2, 4, 12};

    SimulatedLis3dh(MotionSource motion) {
        super(ByteOrder.LITTLE_ENDIAN, motion);
    }

    @Override
    void defaults() {
        set(CTRL_REG1, 0x07);
        set(WHO_AM_I, 0x33);
    }

    @Override
    void measure(double[] values) {
        if (bits(CTRL_REG1, 4, 4) != 0) {
            int step = bits(CTRL_REG4, 3, 1) == 1 ? 16 : 64;
            for (int axis = 0; axis < 3; axis++) {
                double counts = values[MotionSource.ACCELERATION + axis] * 16_000 / MILLI_G[bits(CTRL_REG4, 4, 2)];
                setWord(OUT + 2 * axis, Math.rint(counts / step) * step, Short.MIN_VALUE, 32_768 - step);
            }
        }
    }

    @Override
    void select(int first) {
        point(first & 0x7F, first >= 0x80);
    }
}
