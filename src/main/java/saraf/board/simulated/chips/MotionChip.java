package saraf.board.simulated.chips;

import java.nio.ByteOrder;

/** A chip that senses {@link MotionSource}, afresh at each read. */
abstract class MotionChip extends RegisterChip {
    private final MotionSource motion;
    private final double[] sensed = new double[MotionSource.SIZE];

    MotionChip(ByteOrder order, MotionSource motion) {
        super(order);
        this.motion = motion;
    }

    /** Puts what was sensed into the data registers, if the chip is measuring. */
    abstract void measure(double[] values);

    @Override
    public Sense sense() {
        return Sense.MOTION;
    }

    @Override
    final void measure() {
        motion.sense(sensed);
        measure(sensed);
    }

    /** Stores x, y and z as signed words. */
    final void setAxes(int register, double[] values, int from, double countsPerUnit) {
        for (int axis = 0; axis < 3; axis++) {
            setWord(register + 2 * axis, values[from + axis] * countsPerUnit, Short.MIN_VALUE, Short.MAX_VALUE);
        }
    }
}
