package saraf.signal.warping;

import java.util.Arrays;

/**
 * Dynamic time warping: how far apart two shapes are once either may linger where the other hurries, within a band
 * (Sakoe and Chiba, 1978). Allocates nothing, and serves one thread.
 */
public final class TimeWarping {
    // More than any distance, with room to add one.
    private static final int FAR = Integer.MAX_VALUE / 2;

    private final int points;
    private final int channels;
    private final int band;
    private final int[] costs;

    /** A point is only matched with those up to {@code band} places from it. */
    public TimeWarping(int points, int channels, int band) {
        this.points = points;
        this.channels = channels;
        this.band = band;
        costs = new int[points + 1];
    }

    /** The mean distance from a shape to the two nearest of some others, of which it does not count as one itself. */
    public int toNearest(int[] shape, int[][] others) {
        int nearest = FAR;
        int second = FAR;
        for (int[] other : others) {
            int distance = other == shape ? FAR : distance(shape, other, second);
            second = Math.min(second, Math.max(nearest, distance));
            nearest = Math.min(nearest, distance);
        }
        return second == FAR ? nearest : (nearest + second) / 2;
    }

    /**
     * The least sum of absolute differences along a path from both first points to both last ones, or {@link #FAR} as
     * soon as that is sure to pass {@code enough}. Shapes hold every channel, point by point.
     */
    private int distance(int[] a, int[] b, int enough) {
        Arrays.fill(costs, FAR);
        costs[0] = 0;
        for (int i = 0; i < points; i++) {
            int first = Math.max(0, i - band);
            int end = Math.min(points, i + band + 1);
            int diagonal = costs[first];
            int left = FAR;
            int least = FAR;
            costs[first] = FAR;
            for (int j = first; j < end; j++) {
                int above = costs[j + 1];
                left = difference(a, i * channels, b, j * channels) + Math.min(diagonal, Math.min(above, left));
                costs[j + 1] = left;
                diagonal = above;
                least = Math.min(least, left);
            }
            if (least > enough) {
                return FAR;
            }
        }
        return costs[points];
    }

    private int difference(int[] a, int i, int[] b, int j) {
        int sum = 0;
        for (int c = 0; c < channels; c++) {
            sum += Math.abs(a[i + c] - b[j + c]);
        }
        return sum;
    }
}
