package saraf.signal.features;

import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.fixed.Wide;

/**
 * Data augmentation: random changes that make another plausible performance of a gesture, a little earlier or later,
 * slower or quicker, larger or smaller, and in another grip.
 *
 * @param vectors the first channel of each three-axis vector
 * @param percent how large the changes are, as a share of the largest
 */
public record Augmentation(Random random, int[] vectors, int percent) {
    private static final int SHIFT_PERCENT = 16;
    private static final int STRETCH_PERCENT = 30;
    private static final int WARP_PERCENT = 30;
    private static final int GAIN_PERCENT = 35;
    private static final int TURN_PERCENT = 50;

    public Augmentation(Random random, int[] vectors) {
        this(random, vectors, 100);
    }

    /** For whole recordings, which lose their ends if they are moved far. */
    Augmentation gentler() {
        return new Augmentation(random, vectors, percent / 2);
    }

    long shift(long halfWidth) {
        return halfWidth * upTo(SHIFT_PERCENT) / 100;
    }

    long stretch(long halfWidth) {
        return halfWidth * upTo(STRETCH_PERCENT) / 100;
    }

    /** Time warping: how much one half is slowed and the other quickened. */
    int warpPercent() {
        return upTo(WARP_PERCENT);
    }

    /** Makes each channel a little larger or smaller, and turns all vectors together about each axis. */
    void regrip(int[][] channels) {
        for (int[] points : channels) {
            amplify(points, Fixed.ONE + upTo(Fixed.ONE * GAIN_PERCENT / 100));
        }
        for (int axis = 0; axis < 3; axis++) {
            int sine = upTo(Fixed.ONE * TURN_PERCENT / 100);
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

    static void amplify(int[] points, int gain) {
        for (int p = 0; p < points.length; p++) {
            points[p] = Fixed.multiply(points[p], gain);
        }
    }

    private int upTo(int largest) {
        return random.within(largest * percent / 100);
    }
}
