package saraf.board.simulated.chips;

import java.nio.ByteOrder;

/** The magnetometer of an LSM9DS1. It starts powered down, and moves to the next register only if bit 7 asks. */
final class SimulatedCompass extends MotionChip {
    private static final int WHO_AM_I = 0x0F;
    private static final int CTRL_REG2_M = 0x21;
    private static final int CTRL_REG3_M = 0x22;
    private static final int OUT_M = 0x28;
    private static final double[] MILLIGAUSS = {0.14, 0.29, 0.43, 0.58};

    SimulatedCompass(MotionSource motion) {
        super(ByteOrder.LITTLE_ENDIAN, motion);
    }

    @Override
    void defaults() {
        set(WHO_AM_I, 0x3D);
        set(CTRL_REG3_M, 0x03);
    }

    @Override
    void select(int first) {
        point(first & 0x7F, first >= 0x80);
    }

    @Override
    void measure(double[] values) {
        if (bits(CTRL_REG3_M, 0, 2) == 0) {
            setAxes(OUT_M, values, MotionSource.FIELD, 1000 / MILLIGAUSS[bits(CTRL_REG2_M, 5, 2)]);
        }
    }
}
