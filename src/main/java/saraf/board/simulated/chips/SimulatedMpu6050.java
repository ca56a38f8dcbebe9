package saraf.board.simulated.chips;

import java.nio.ByteOrder;

/** An MPU-6050. It starts asleep, and then reads as zeros. */
final class SimulatedMpu6050 extends MotionChip {
    private static final int GYRO_CONFIG = 0x1B;
    private static final int ACCEL_CONFIG = 0x1C;
    private static final int ACCEL_OUT = 0x3B;
    private static final int GYRO_OUT = 0x43;
    private static final int PWR_MGMT_1 = 0x6B;
    private static final int WHO_AM_I = 0x75;
    private static final int SLEEP = 0x40;
    private static final int[] COUNTS_PER_G = {16_384, 8192, 4096, 2048};
    private static final double[] COUNTS_PER_DEGREE = {131, 65.5, 32.8, 16.4};

    SimulatedMpu6050(MotionSource motion) {
        super(ByteOrder.BIG_ENDIAN, motion);
    }

    @Override
    void defaults() {
        set(PWR_MGMT_1, SLEEP);
        set(WHO_AM_I, 0x68);
    }

    @Override
    void measure(double[] values) {
        if ((get(PWR_MGMT_1) & SLEEP) == 0) {
            setAxes(ACCEL_OUT, values, MotionSource.ACCELERATION, COUNTS_PER_G[bits(ACCEL_CONFIG, 3, 2)]);
            setAxes(GYRO_OUT, values, MotionSource.SPIN, COUNTS_PER_DEGREE[bits(GYRO_CONFIG, 3, 2)]);
        }
    }
}
