package saraf.signal.features;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import saraf.fixed.Fixed;
import saraf.fixed.Wide;
import saraf.signal.Segment;

/**
 * A gesture resampled to a fixed number of points, in two views. The normalised view is stretched to the gesture's own
 * length and size, so a quick flick and a slow sweep look alike in it. The plain view keeps length and size, which is
 * what tells a gesture from a small fidget. Each view has every channel less its mean, and then every channel's running
 * sum, which turns acceleration into speed and a rate of turn into an angle.
 */
final class GestureShape {
    static final int POINTS = 48;

    // Keeps a gesture that is only noise from being blown up into a shape.
    private static final int LEAST_SIZE = Fixed.ONE / 10;

    // Brings a running sum to about the size of what it sums.
    private static final int SUM_SCALE = POINTS / 8;

    private final int usualLength;
    private final GestureBounds bounds;
    private final int[] edges = new int[POINTS + 1];
    private final int[][] plain;
    private int size;

    /** The normalised view's channels. */
    final int[][] normalised;

    /** The normalised view, its sums, the plain view and its sums. */
    final Segment views;

    /** The samples that the normalised view covers. */
    final Segment covered = new Segment(new int[0][], 0, 0);

    GestureShape(int channels, int usualLength) {
        this.usualLength = usualLength;
        bounds = new GestureBounds(Math.max(1, usualLength / 64));
        views = new Segment(new int[4 * channels][POINTS], 0, POINTS);
        normalised = Arrays.copyOfRange(views.channels(), 0, channels);
        plain = Arrays.copyOfRange(views.channels(), 2 * channels, 3 * channels);
    }

    /** The root mean square of the normalised view before it was scaled. */
    int size() {
        return size;
    }

    int strength() {
        return bounds.strength();
    }

    /** Resamples a recording's gesture or, given {@code vary}, a random variant of it. */
    void resample(Segment recording, @Nullable Augmentation vary) {
        bounds.find(recording);
        view(plain, (long) usualLength * GestureBounds.FINE / 2, vary);
        view(normalised, bounds.halfWidth, vary);
        Segment gesture = bounds.gesture;
        int first = within(gesture, edges[0]);
        covered.view(gesture, first, Math.max(1, Math.min(gesture.length(), edges[POINTS]) - first));
        normalise();
        for (int c = 0; c < normalised.length; c++) {
            accumulate(normalised[c], views.channels()[normalised.length + c]);
            accumulate(plain[c], views.channels()[3 * normalised.length + c]);
        }
    }

    private void view(int[][] channels, long halfWidth, @Nullable Augmentation vary) {
        long middle = bounds.middle + (vary == null ? 0 : vary.shift(halfWidth));
        long half = halfWidth + (vary == null ? 0 : vary.stretch(halfWidth));
        int warp = vary == null ? 0 : vary.warpPercent();
        for (int p = 0; p <= POINTS; p++) {
            long even = 2L * p - POINTS;
            long bent = even * POINTS * 100 + warp * (POINTS * POINTS - even * even);
            edges[p] = (int) Math.floorDiv(middle + half * bent / (POINTS * POINTS * 100), GestureBounds.FINE);
        }
        for (int c = 0; c < channels.length; c++) {
            sample(bounds.gesture, c, channels[c]);
        }
        if (vary != null) {
            vary.regrip(channels);
        }
    }

    /** Each point is the mean of its samples. Past either end of the gesture, the signal holds its last value. */
    private void sample(Segment gesture, int channel, int[] points) {
        int[] samples = gesture.channels()[channel];
        long total = 0;
        for (int p = 0; p < POINTS; p++) {
            int end = Math.max(edges[p + 1], edges[p] + 1);
            long sum = 0;
            for (int t = edges[p]; t < end; t++) {
                sum += samples[gesture.from() + within(gesture, t)];
            }
            points[p] = (int) (sum / (end - edges[p]));
            total += points[p];
        }
        int mean = (int) (total / POINTS);
        for (int p = 0; p < POINTS; p++) {
            points[p] = Fixed.clamp(Fixed.subtract(points[p], mean), Statistics.LIMIT);
        }
    }

    private static int within(Segment gesture, int t) {
        return Math.max(0, Math.min(gesture.length() - 1, t));
    }

    private void normalise() {
        long squares = 0;
        for (int[] points : normalised) {
            for (int point : points) {
                squares += (long) point * point;
            }
        }
        size = (int) Wide.sqrt(squares / ((long) normalised.length * POINTS));
        for (int[] points : normalised) {
            amplify(points, Fixed.ratio(Fixed.ONE, size + LEAST_SIZE));
        }
    }

    static void amplify(int[] points, int gain) {
        for (int p = 0; p < POINTS; p++) {
            points[p] = Fixed.multiply(points[p], gain);
        }
    }

    private static void accumulate(int[] points, int[] sums) {
        int sum = 0;
        for (int p = 0; p < POINTS; p++) {
            sum += points[p] / SUM_SCALE;
            sums[p] = sum;
        }
    }
}
