package saraf.signal.features;

import static saraf.signal.features.RandomKernels.DILATION;
import static saraf.signal.features.RandomKernels.FIRST;
import static saraf.signal.features.RandomKernels.MEMBERS;
import static saraf.signal.features.RandomKernels.MEMBER_SIZE;
import static saraf.signal.features.RandomKernels.SECOND;
import static saraf.signal.features.RandomKernels.SIGN;
import static saraf.signal.features.RandomKernels.TAPS;
import static saraf.signal.features.RandomKernels.THRESHOLD;

import java.util.Arrays;
import java.util.List;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.signal.Segment;

/** Slides {@link RandomKernels} along a segment, by additions and comparisons alone. Allocates nothing. */
final class Convolution {
    // Dropping these bits leaves room for every sum, whatever the samples.
    private static final int DROPPED_BITS = 6;

    private final RandomKernels kernels;
    private final boolean zeroPadded;
    private final int length;
    private final int[] places;
    private final int[] signal;
    private final int[] allTaps;

    /** Past its ends a segment holds its last values, unless it is {@code zeroPadded}. */
    Convolution(RandomKernels kernels, boolean zeroPadded) {
        this.zeroPadded = zeroPadded;
        this.kernels = kernels;
        // Without kernels a segment may be a whole recording, too long to keep buffers for.
        length = kernels.size() == 0 ? 0 : kernels.length();
        places = kernels.places();
        signal = new int[length + (TAPS - 1) * RandomKernels.widestDilation(length)];
        allTaps = new int[length];
    }

    /** Makes each threshold the response at a random place in a random example, and so a random quantile. */
    void calibrate(List<Segment> examples, Random random) {
        for (int kernel = 0; kernel < kernels.size(); kernel++) {
            calibrate(kernel, examples.get(random.below(examples.size())), random);
        }
    }

    private void calibrate(int kernel, Segment example, Random random) {
        int[] family = kernels.families()[kernel / kernels.members()];
        int at = MEMBERS + kernel % kernels.members() * MEMBER_SIZE;
        prepare(family, example);
        int t = random.below(length);
        int dilation = family[DILATION];
        family[at + THRESHOLD] =
                response(t, family[at] * dilation, family[at + 1] * dilation, family[at + 2] * dilation);
    }

    /** Fills {@link RandomKernels#count} features, starting at {@code first}. */
    void measure(Segment segment, int[] features, int first) {
        int parts = kernels.parts();
        int next = first;
        int each = length / parts;
        int share = Fixed.ONE / places.length;
        for (int[] family : kernels.families()) {
            prepare(family, segment);
            for (int at = MEMBERS; at < family.length; at += MEMBER_SIZE) {
                for (int part = 0; part < parts; part++) {
                    features[next++] = share * above(family, at, part * each, (part + 1) * each);
                }
            }
        }
    }

    private int above(int[] family, int at, int from, int to) {
        int a = family[at] * family[DILATION];
        int b = family[at + 1] * family[DILATION];
        int c = family[at + 2] * family[DILATION];
        int threshold = family[at + THRESHOLD];
        int count = 0;
        // A plain loop over every place lets the JIT drop the bounds checks and vectorise.
        if (places.length == to - from) {
            for (int t = from; t < to; t++) {
                count += Fixed.signBit(threshold - response(t, a, b, c));
            }
            return count;
        }
        for (int place : places) {
            count += Fixed.signBit(threshold - response(from + place, a, b, c));
        }
        return count;
    }

    private int response(int t, int a, int b, int c) {
        return 3 * (signal[t + a] + signal[t + b] + signal[t + c]) - allTaps[t];
    }

    /**
     * Lays out the family's signal, padded at both ends, and the sum of all nine taps at each
     * place.
     */
    private void prepare(int[] family, Segment segment) {
        int dilation = family[DILATION];
        int margin = TAPS / 2 * dilation;
        int[] first = segment.channels()[family[FIRST]];
        int[] second = segment.channels()[family[SECOND]];
        int sign = family[SIGN];
        for (int t = 0; t < length; t++) {
            signal[margin + t] =
                    (first[segment.from() + t] >> DROPPED_BITS) + sign * (second[segment.from() + t] >> DROPPED_BITS);
        }
        Arrays.fill(signal, 0, margin, zeroPadded ? 0 : signal[margin]);
        Arrays.fill(signal, margin + length, 2 * margin + length, zeroPadded ? 0 : signal[margin + length - 1]);
        for (int t = 0; t < Math.min(dilation, length); t++) {
            allTaps[t] = 0;
            for (int tap = 0; tap < TAPS; tap++) {
                allTaps[t] += signal[t + tap * dilation];
            }
        }
        for (int t = dilation; t < length; t++) {
            allTaps[t] = allTaps[t - dilation] - signal[t - dilation] + signal[t + 2 * margin];
        }
    }
}
