package saraf.board.simulated.chips;

import java.nio.ByteOrder;

/** An ADXL345. It starts in standby, and with 10 bits that span whatever range is set. */
final class SimulatedAdxl345 extends MotionChip {
    private static final int DEVID = 0x00;
    private static final int POWER_CTL = 0x2D;
    private static final int DATA_FORMAT = 0x31;
    private static final int DATA = 0x32;
    private static final int[] RANGES = {2, 4, 8, 16};

    SimulatedAdxl345(MotionSource motion) {
        super(ByteOrder.LITTLE_ENDIAN, motion);
    }

    @Override
    void defaults() {
        set(DEVID, 0xE5);
    }

    @Override
    void measure(double[] values) {
        if (bits(POWER_CTL, 3, 1) == 1) {
            int range = RANGES[bits(DATA_FORMAT, 0, 2)];
            int limit = bits(DATA_FORMAT, 3, 1) == 1 ? 256 * range : 512;
            for (int axis = 0; axis < 3; axis++) {
                setWord(DATA + 2 * axis, values[MotionSource.ACCELERATION + axis] * limit / range, -limit, limit - 1);
            }
        }
    }
}
