package saraf.signal;

import java.util.Arrays;
import java.util.stream.IntStream;
import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.Random;
import saraf.fixed.Unpacker;

/**
 * How much of a stretch looks like each of many random patterns. A pattern has nine spaced taps, three of weight 2 and
 * six of weight -1, and its feature is the share of places where their sum passes a threshold. That takes only
 * additions and comparisons. The idea is MiniRocket's (Dempster, Schmidt and Webb, KDD 2021).
 */
final class Patterns {
    private static final int TAPS = 9;

    // A long window is looked at in this many places, which bounds the cost of a decision.
    private static final int MOST_PLACES = 256;

    // Patterns come in families that share a spacing and a signal: one channel, or the sum or difference of two.
    private static final int SPACING = 0;
    private static final int FIRST = 1;
    private static final int SECOND = 2;
    private static final int SIGN = 3;
    private static final int MEMBERS = 4;

    // Each member follows in the family's row as three taps and a threshold.
    private static final int MEMBER_SIZE = 4;
    private static final int THRESHOLD = 3;

    private final int[][] families;
    private final int length;
    private final int parts;
    private final int[] places;
    private final int[] signal;
    private final int[] allTaps;

    private Patterns(int[][] families, int length, int parts, int[] places) {
        this.families = families;
        this.length = length;
        this.parts = parts;
        this.places = places;
        signal = new int[length + (TAPS - 1) * widestSpacing(length)];
        allTaps = new int[length];
    }

    /**
     * The stretches that patterns are for.
     *
     * @param views how many sets of channels there are; a pattern stays within one
     * @param parts each of this many equal parts of the stretch gives a feature
     */
    record Layout(int views, int channels, int length, int parts) {}

    /** Draws that many families, or one for each channel if that is more; none stays none. */
    static Patterns draw(Layout layout, int least, int members, Random random) {
        int channels = layout.views * layout.channels;
        int length = layout.length;
        int families = least == 0 ? 0 : Math.max(least, channels);
        int[][] rows = new int[families][MEMBERS + members * MEMBER_SIZE];
        int[] taps = new int[TAPS];
        Arrays.setAll(taps, tap -> tap);
        for (int f = 0; f < families; f++) {
            int[] row = rows[f];
            // A draw within a draw favours small spacings, whose patterns vary most within a stretch.
            row[SPACING] = 1 + random.below(1 + random.below(widestSpacing(length)));
            row[FIRST] = f % channels;
            row[SECOND] = row[FIRST] - row[FIRST] % layout.channels + random.below(layout.channels);
            row[SIGN] = row[SECOND] == row[FIRST] ? 0 : random.within(1);
            for (int at = MEMBERS; at < row.length; at += MEMBER_SIZE) {
                random.shuffle(taps);
                System.arraycopy(taps, 0, row, at, THRESHOLD);
            }
        }
        int each = length / layout.parts;
        return new Patterns(rows, length, layout.parts, Random.stratified(each, Math.min(each, MOST_PLACES)));
    }

    /** The number of patterns. */
    int size() {
        return families.length == 0 ? 0 : families.length * members();
    }

    /** The number of features. */
    int count() {
        return size() * parts;
    }

    /** Makes a pattern's threshold what it gives at one place in an example, which is a random quantile of them all. */
    void calibrate(int pattern, Stretch example, Random random) {
        int[] family = families[pattern / members()];
        int at = MEMBERS + pattern % members() * MEMBER_SIZE;
        prepare(family, example);
        int t = random.below(length);
        int spacing = family[SPACING];
        family[at + THRESHOLD] = response(t, family[at] * spacing, family[at + 1] * spacing, family[at + 2] * spacing);
    }

    /** Fills {@link #count} features, starting at {@code first}. */
    void measure(Stretch stretch, int[] features, int first) {
        int next = first;
        int each = length / parts;
        int share = Fixed.ONE / places.length;
        for (int[] family : families) {
            prepare(family, stretch);
            for (int at = MEMBERS; at < family.length; at += MEMBER_SIZE) {
                for (int part = 0; part < parts; part++) {
                    features[next++] = share * above(family, at, part * each, (part + 1) * each);
                }
            }
        }
    }

    private int above(int[] family, int at, int from, int to) {
        int a = family[at] * family[SPACING];
        int b = family[at + 1] * family[SPACING];
        int c = family[at + 2] * family[SPACING];
        int threshold = family[at + THRESHOLD];
        int count = 0;
        // A plain loop over every place lets the JIT drop the bounds checks and vectorise.
        if (places.length == to - from) {
            for (int t = from; t < to; t++) {
                count += (threshold - response(t, a, b, c)) >>> 31;
            }
            return count;
        }
        for (int place : places) {
            count += (threshold - response(from + place, a, b, c)) >>> 31;
        }
        return count;
    }

    private int response(int t, int a, int b, int c) {
        return 3 * (signal[t + a] + signal[t + b] + signal[t + c]) - allTaps[t];
    }

    /** Lays out the family's signal, held at both ends, and the sum of all nine taps at each place. */
    private void prepare(int[] family, Stretch stretch) {
        int spacing = family[SPACING];
        int margin = TAPS / 2 * spacing;
        int[] first = stretch.channels[family[FIRST]];
        int[] second = stretch.channels[family[SECOND]];
        int sign = family[SIGN];
        for (int t = 0; t < length; t++) {
            // Dropping 6 bits leaves room for every sum, whatever the samples.
            signal[margin + t] = (first[stretch.from + t] >> 6) + sign * (second[stretch.from + t] >> 6);
        }
        Arrays.fill(signal, 0, margin, signal[margin]);
        Arrays.fill(signal, margin + length, 2 * margin + length, signal[margin + length - 1]);
        for (int t = 0; t < Math.min(spacing, length); t++) {
            allTaps[t] = 0;
            for (int tap = 0; tap < TAPS; tap++) {
                allTaps[t] += signal[t + tap * spacing];
            }
        }
        for (int t = spacing; t < length; t++) {
            allTaps[t] = allTaps[t - spacing] - signal[t - spacing] + signal[t + 2 * margin];
        }
    }

    private int members() {
        return (families[0].length - MEMBERS) / MEMBER_SIZE;
    }

    private static int widestSpacing(int length) {
        return Math.max(1, length / (TAPS - 1));
    }

    void write(Packer out) {
        out.put(families).put(parts).put(places);
    }

    static Patterns read(Unpacker in, int length) {
        int[][] families = in.rows();
        int parts = in.number(1, length);
        int stride = (length + MOST_PLACES - 1) / MOST_PLACES;
        int[] places = in.format() > 1
                ? in.ints()
                : IntStream.iterate(0, t -> t < length / parts, t -> t + stride).toArray();
        return new Patterns(families, length, parts, places);
    }
}
