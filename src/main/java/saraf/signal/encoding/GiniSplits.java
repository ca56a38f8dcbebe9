package saraf.signal.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Finds the values in one column at which the classes change most, by splitting it as a decision tree would. */
final class GiniSplits {
    // A split must gain this many samples' worth of purity, and 1% of all, or it is taken for chance.
    private static final int LEAST_GAIN = 10;
    private static final int PRECISION = 1024;

    /** The best place to split some of the samples: before index {@code at}. */
    private record Split(int from, int at, int to, long gain) {}

    private final int[] values;
    private final int[] labels;
    private final int classes;

    /** The values are sorted, and each has a label. */
    GiniSplits(int[] values, int[] labels, int classes) {
        this.values = values;
        this.labels = labels;
        this.classes = classes;
    }

    /** Up to {@code most} borders, each given as the values on its two sides. */
    int[] find(int most) {
        List<Split> open = new ArrayList<>(List.of(best(0, values.length)));
        int[] sides = new int[2 * most];
        int found = 0;
        while (found < sides.length) {
            Split split = Collections.max(open, Comparator.comparingLong(Split::gain));
            if (split.gain < (long) PRECISION * Math.max(LEAST_GAIN, values.length / 100)) {
                break;
            }
            sides[found++] = values[split.at - 1];
            sides[found++] = values[split.at];
            open.remove(split);
            open.addAll(List.of(best(split.from, split.at), best(split.at, split.to)));
        }
        return Arrays.copyOf(sides, found);
    }

    /** The least Gini impurity is the greatest sum, over both sides, of the squared class counts over the size. */
    private Split best(int from, int to) {
        long[] left = new long[classes];
        long[] right = new long[classes];
        long leftSquares = 0;
        long rightSquares = 0;
        for (int i = from; i < to; i++) {
            rightSquares += 2 * right[labels[i]]++ + 1;
        }
        long before = rightSquares * PRECISION / (to - from);
        Split best = new Split(from, from, to, 0);
        for (int at = from + 1; at < to; at++) {
            leftSquares += 2 * left[labels[at - 1]]++ + 1;
            rightSquares -= 2 * --right[labels[at - 1]] + 1;
            long gain = leftSquares * PRECISION / (at - from) + rightSquares * PRECISION / (to - at) - before;
            if (values[at] != values[at - 1] && gain > best.gain) {
                best = new Split(from, at, to, gain);
            }
        }
        return best;
    }
}
