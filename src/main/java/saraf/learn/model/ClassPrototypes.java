package saraf.learn.model;

import java.util.Arrays;
import saraf.fixed.Fixed;
import saraf.fixed.Wide;

/**
 * Where one class has been seen: within a radius of one of its prototypes.
 *
 * @param gains for each value, one over the class's spread in it: distances are measured in those spreads
 */
public record ClassPrototypes(int[][] prototypes, int[] gains, int radius) {
    // Far beyond any radius, yet the squares of 4,096 such differences still fit.
    private static final long FARTHEST = 8_388_608;
    private static final int DROPPED_BITS = 6;
    private static final int SHARE_BITS = 12;

    /**
     * The distance to the nearest prototype: the fourth root of the mean fourth power of the differences. With squares,
     * a few values that are far off would be lost among the many that are not.
     */
    public int distance(int[] values) {
        int[] nearest = nearest(values);
        long largest = 1;
        for (int i = 0; i < gains.length; i++) {
            largest = Math.max(largest, difference(values, nearest, i));
        }
        long scale = Wide.ONE / largest;
        long sum = 0;
        for (int i = 0; i < gains.length; i++) {
            long share = (difference(values, nearest, i) * scale) >> (Wide.BITS - SHARE_BITS);
            sum += share * share * share * share;
        }
        return (int) ((largest * Wide.sqrt(Wide.sqrt(sum / gains.length))) >> (SHARE_BITS - DROPPED_BITS));
    }

    ClassPrototypes withGainsAtMost(int[] limits) {
        int[] others = gains.clone();
        Arrays.setAll(others, i -> Math.min(gains[i], limits[i]));
        return new ClassPrototypes(prototypes, others, radius);
    }

    public int[] nearest(int[] values) {
        int[] nearest = prototypes[0];
        long least = Long.MAX_VALUE;
        for (int[] prototype : prototypes) {
            long square = square(values, prototype, least);
            if (square < least) {
                least = square;
                nearest = prototype;
            }
        }
        return nearest;
    }

    /** Stops adding once the sum has reached {@code enough}. */
    private long square(int[] values, int[] prototype, long enough) {
        long sum = 0;
        for (int i = 0; i < gains.length && sum < enough; i++) {
            long off = difference(values, prototype, i);
            sum += off * off;
        }
        return sum;
    }

    private long difference(int[] values, int[] prototype, int i) {
        return Math.min(
                FARTHEST, (Math.abs((long) values[i] - prototype[i]) * gains[i]) >> (Fixed.BITS + DROPPED_BITS));
    }
}
