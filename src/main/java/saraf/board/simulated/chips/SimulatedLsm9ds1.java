package saraf.board.simulated.chips;

import java.nio.ByteOrder;

/** The accelerometer and gyroscope of an LSM9DS1. Each is off until it is given a rate. */
final class SimulatedLsm9ds1 extends MotionChip {
    private static final int WHO_AM_I = 0x0F;
    private static final int CTRL_REG1_G = 0x10;
    private static final int OUT_G = 0x18;
    private static final int CTRL_REG6_XL = 0x20;
    private static final int OUT_XL = 0x28;
    private static final double[] MILLI_G = {0.061, 0.732, 0.122, 0.244};
    private static final double[] MILLI_DEGREES = {8.75, 17.5, Double.POSITIVE_INFINITY, 70};

    SimulatedLsm9ds1(MotionSource motion) {
        super(ByteOrder.LITTLE_ENDIAN, motion);
    }

    @Override
    void defaults() {
        set(WHO_AM_I, 0x68);
    }

    @Override
    void measure(double[] values) {
        if (bits(CTRL_REG1_G, 5, 3) != 0) {
            setAxes(OUT_G, values, MotionSource.SPIN, 1000 / MILLI_DEGREES[bits(CTRL_REG1_G, 3, 2)]);
        }
        if (bits(CTRL_REG6_XL, 5, 3) != 0) {
            setAxes(OUT_XL, values, MotionSource.ACCELERATION, 1000 / MILLI_G[bits(CTRL_REG6_XL, 3, 2)]);
        }
    }
}
