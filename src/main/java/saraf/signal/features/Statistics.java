package saraf.signal.features;

import java.util.Arrays;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.Spectrum;
import saraf.fixed.Wide;
import saraf.signal.Segment;

/**
 * Summary statistics of each channel of a segment: its mean, standard deviation and two peaks, its correlations with
 * the next two channels, and its power in bands of half an octave. Sizes are logarithms, so that twice as much counts
 * the same at any level.
 */
final class Statistics {
    /** Samples saturate this far from their mean. */
    static final int LIMIT = Spectrum.LIMIT / 2;

    // The features of a channel that come before its bands.
    private static final int PLAIN = 6;

    // Three squares of halved means fit a long.
    private static final int HALVED = 1;

    // A product of two samples has 44 bits, so a sum of more than this many must drop some.
    private static final int LONG_SEGMENT = 262_144;
    private static final int LONG_SEGMENT_DROPPED_BITS = 8;

    // Circling is seen by comparing samples a sixteenth of the segment apart.
    private static final int LAGS = 16;

    private static final int[] BAND_ENDS = {3, 5, 8, 12, 17, 24, 33, 46, 65, 91, 129};
    private static final int SMALLEST = Fixed.ONE / 4096;

    // Changes smaller than these say nothing, however steady the examples were.
    private static final int MEAN_FLOOR_PERCENT = 10;
    private static final int LOG_FLOOR_PERCENT = 15;
    private static final int CORRELATION_FLOOR_PERCENT = 10;

    private final Spectrum spectrum;
    private final int size;
    private final int bands;
    private final int[] vectors;
    private final long[][] powers;
    private final int[] means;
    private final int[] deviations;

    /** The spectrum is made to suit segments of about {@code length} samples. */
    Statistics(int channels, int[] vectors, int length) {
        this.vectors = vectors;
        size = Math.max(8, Math.min(Spectrum.LONGEST, Integer.highestOneBit(2 * length - 1)));
        spectrum = new Spectrum(size);
        bands = 1
                + (int) Arrays.stream(BAND_ENDS).filter(end -> end <= size / 2).count();
        means = new int[channels];
        deviations = new int[channels];
        powers = new long[channels][bands];
    }

    /** Where a channel's features start, with its mean. The vectors' follow the last channel's. */
    int first(int channel) {
        return channel * (PLAIN + bands);
    }

    int count() {
        return first(means.length + vectors.length);
    }

    /** The least change in a feature that means anything. */
    int floor(int feature) {
        int percent =
                switch (feature % (PLAIN + bands)) {
                    case 0 -> MEAN_FLOOR_PERCENT;
                    case 4, 5 -> CORRELATION_FLOOR_PERCENT;
                    default -> LOG_FLOOR_PERCENT;
                };
        return Fixed.ONE * percent / 100;
    }

    /** Whether a feature is the logarithm of a size. */
    boolean isSize(int feature) {
        int kind = feature % (PLAIN + bands);
        return kind != 0 && kind != 4 && kind != 5;
    }

    /** The highest frequency in a feature that is a band's power, as a Q16.16 share of half the rate; otherwise 0. */
    int top(int feature) {
        int band = feature % (PLAIN + bands) - PLAIN;
        return band < 0 ? 0 : Math.min(Fixed.ONE, Fixed.ratio(BAND_ENDS[band] - 1, size / 2));
    }

    /** Fills the first {@link #count} features. */
    void measure(Segment segment, int[] features) {
        for (int c = 0; c < means.length; c++) {
            describe(segment, c, features, first(c));
        }
        for (int c = 0; c < means.length; c++) {
            int at = first(c);
            features[at + 4] = correlation(segment, c, c + 1);
            features[at + 5] = correlation(segment, c, c + 2);
            long[] power = spectrum.of(segment.channels()[c], segment.from(), segment.length(), means[c]);
            int k = 1;
            for (int band = 0; band < bands; band++) {
                long sum = (long) SMALLEST * SMALLEST;
                for (; k < Math.min(BAND_ENDS[band], power.length); k++) {
                    sum += power[k] / power.length;
                }
                powers[c][band] = sum;
                features[at + PLAIN + band] = Curves.log2(sum) / 2;
            }
        }
        for (int v = 0; v < vectors.length; v++) {
            describeVector(segment, vectors[v], features, first(means.length + v));
        }
    }

    /**
     * Rotation-invariant features, which stay the same however the sensor is turned: the length of the mean vector, the
     * size of the movement about it, how far that is from a straight line, how much it circles, how much of it is along
     * the mean (up and down, for an accelerometer), and its power.
     */
    private void describeVector(Segment segment, int x, int[] features, int at) {
        long length = 0;
        long variance = 0;
        for (int c = x; c < x + 3; c++) {
            length += (long) (means[c] >> HALVED) * (means[c] >> HALVED);
            variance += (long) deviations[c] * deviations[c];
        }
        length = (Wide.sqrt(length) << HALVED) + 1;
        long total = variance + (long) SMALLEST * SMALLEST;
        long along = 0;
        long flatness = 0;
        long swirl = 0;
        for (int axis = 0; axis < 3; axis++) {
            int a = x + axis;
            int b = x + (axis + 1) % 3;
            int aa = Fixed.ratio((long) deviations[a] * deviations[a], total);
            int bb = Fixed.ratio((long) deviations[b] * deviations[b], total);
            int ab = Fixed.ratio(covariance(segment, a, b, 0), total);
            int towardsA = Fixed.ratio(means[a], length);
            along += Fixed.multiply(
                    towardsA, Fixed.multiply(towardsA, aa) + 2 * Fixed.multiply(Fixed.ratio(means[b], length), ab));
            flatness += (long) aa * bb - (long) ab * ab;
            int lag = segment.length() / LAGS;
            long turn = Fixed.ratio(covariance(segment, a, b, lag) - covariance(segment, b, a, lag), total);
            swirl += turn * turn;
        }
        features[at] = Fixed.saturate(length);
        features[at + 1] = log(Wide.sqrt(variance));
        int breadth = (int) Wide.sqrt(Math.max(0, flatness));
        features[at + 2] = log(breadth);
        features[at + 3] = log(Wide.sqrt(swirl));
        features[at + 4] = (int) along;
        features[at + 5] = 2 * breadth;
        for (int band = 0; band < bands; band++) {
            features[at + PLAIN + band] = Curves.log2(powers[x][band] + powers[x + 1][band] + powers[x + 2][band]) / 2;
        }
    }

    /** The logarithm of a size that may be zero. */
    static int log(long size) {
        return Curves.log2(size + SMALLEST);
    }

    private void describe(Segment segment, int c, int[] features, int at) {
        long sum = 0;
        for (int t = 0; t < segment.length(); t++) {
            sum += segment.channels()[c][segment.from() + t];
        }
        means[c] = (int) (sum / segment.length());
        int high = 0;
        int low = 0;
        for (int t = 0; t < segment.length(); t++) {
            high = Math.max(high, offset(segment, c, t));
            low = Math.min(low, offset(segment, c, t));
        }
        deviations[c] = (int) Wide.sqrt(covariance(segment, c, c, 0));
        features[at] = means[c];
        features[at + 1] = log(deviations[c]);
        features[at + 2] = log(high);
        features[at + 3] = log(-low);
    }

    private int correlation(Segment segment, int a, int b) {
        if (b >= means.length) {
            return 0;
        }
        return Fixed.ratio(
                covariance(segment, a, b, 0), (long) (deviations[a] + SMALLEST) * (deviations[b] + SMALLEST));
    }

    private long covariance(Segment segment, int a, int b, int lag) {
        int drop = segment.length() < LONG_SEGMENT ? 0 : LONG_SEGMENT_DROPPED_BITS;
        long sum = 0;
        for (int t = lag; t < segment.length(); t++) {
            sum += ((long) offset(segment, a, t - lag) * offset(segment, b, t)) >> drop;
        }
        return (sum / segment.length()) << drop;
    }

    private int offset(Segment segment, int c, int t) {
        return (int) Math.max(-LIMIT, Math.min(LIMIT, (long) segment.channels()[c][segment.from() + t] - means[c]));
    }
}
