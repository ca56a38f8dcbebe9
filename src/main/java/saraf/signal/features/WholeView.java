package saraf.signal.features;

import java.util.List;
import java.util.function.ToIntFunction;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.signal.Segment;

/**
 * A way to look at a gesture's whole recording, stretched to the kernels' length.
 *
 * @param normalised whether it is brought to unit size and given running sums, or else left as it was measured
 * @param before the stillness that the examples have before their gesture
 */
public record WholeView(boolean normalised, Margin before, Margin after, RandomKernels kernels) {
    static final int FEWEST_POINTS = 16;
    static final int MOST_POINTS = 512;

    /**
     * The stillness at one end of the examples, in samples. A recording with more or less than any of them is given the
     * usual amount, so that it does not matter how it was cut.
     */
    public record Margin(int least, int usual, int most) {
        static Margin of(List<Segment> examples, ToIntFunction<Segment> stillness) {
            int[] sorted = examples.stream().mapToInt(stillness).sorted().toArray();
            return new Margin(sorted[0], sorted[sorted.length / 2], sorted[sorted.length - 1]);
        }

        /** The samples to add to so much stillness or, if negative, to take from it. */
        int missing(int still) {
            return still < least || still > most ? usual - still : 0;
        }

        private static Margin read(Unpacker in) {
            return new Margin(in.number(), in.number(0, MotionFeatures.LONGEST), in.number());
        }
    }

    void write(Packer out) {
        out.put(normalised);
        List.of(before, after).forEach(end -> out.put(end.least).put(end.usual).put(end.most));
        kernels.write(out.put(kernels.length()));
    }

    static WholeView read(Unpacker in) {
        return new WholeView(
                in.flag(),
                Margin.read(in),
                Margin.read(in),
                RandomKernels.read(in, in.number(FEWEST_POINTS, MOST_POINTS)));
    }
}
