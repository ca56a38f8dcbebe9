package saraf.signal.features;

import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.fixed.Wide;

/**
 * Data augmentation: random changes that make another plausible performance of a gesture, a little earlier or later,
 * slower or quicker, larger or smaller, and in another grip.
 *
 * @param vectors the first channel of each three-axis vector
 */
public record Augmentation(Random random, int[] vectors) {
    private static final int SHIFT_PERCENT = 16;
    private static final int STRETCH_PERCENT = 30;
    private static final int WARP_PERCENT = 30;
    private static final int GAIN_PERCENT = 35;
    private static final int TURN_PERCENT = 50;

    long shift(long halfWidth) {
        return halfWidth * random.within(SHIFT_PERCENT) / 100;
    }

    long stretch(long halfWidth) {
        return halfWidth * random.within(STRETCH_PERCENT) / 100;
    }

    /** Time warping: how much one half is slowed and the other quickened. */
    int warpPercent() {
        return random.within(WARP_PERCENT);
    }

    /** Makes each channel a little larger or smaller, and turns all vectors together about each axis. */
    void regrip(int[][] channels) {
        for (int[] points : channels) {
            GestureShape.amplify(points, Fixed.ONE + random.within(Fixed.ONE * GAIN_PERCENT / 100));
        }
        for (int axis = 0; axis < 3; axis++) {
            int sine = random.within(Fixed.ONE * TURN_PERCENT / 100);
            int cosine = (int) Wide.sqrt(Wide.ONE - (long) sine * sine);
            for (int x : vectors) {
                int[] a = channels[x + axis];
                int[] b = channels[x + (axis + 1) % 3];
                for (int p = 0; p < a.length; p++) {
                    int turned = Fixed.multiply(a[p], cosine) - Fixed.multiply(b[p], sine);
                    b[p] = Fixed.multiply(a[p], sine) + Fixed.multiply(b[p], cosine);
                    a[p] = turned;
                }
            }
        }
    }
}
