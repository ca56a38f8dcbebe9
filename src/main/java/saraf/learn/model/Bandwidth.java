package saraf.learn.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import saraf.Mistake;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.SampleRate;
import saraf.signal.features.MotionFeatures;

/**
 * Suits a model to data of another rate than its examples. Slower data holds nothing above half its own rate, and no
 * resampling brings that back, so the model must not look for it. And a sensor's noise is spread over all the
 * frequencies that its rate holds, so at another rate each band may get more or less of it.
 */
public final class Bandwidth {
    private Bandwidth() {}

    /** The model without the bands that data of a rate lacks. If a class lives in those, that is a {@link Mistake}. */
    public static Pipeline limit(Pipeline pipeline, SampleRate rate) {
        SampleRate own = pipeline.segmentation().rate();
        MotionFeatures motion = pipeline.preprocessor().motion();
        if (motion == null || own.agreesWith(rate)) {
            return pipeline;
        }
        int share = Fixed.ratio(rate.reading(), own.reading());
        int[] tops = motion.bandTops();
        int[] lost =
                IntStream.range(0, tops.length).filter(f -> tops[f] > share).toArray();
        List<ClassPrototypes> classes = pipeline.novelty().classes();
        for (int c = 0; share < Fixed.ONE && c < classes.size(); c++) {
            // Noise loses the share of its power that the rate does. A class that loses far more is a fast vibration.
            if (shareAbove(pipeline, classes.get(c), tops, share) > Fixed.ONE - share / 2) {
                throw new Mistake("data of " + rate + " samples a second is too slow for this model, since most of '"
                        + pipeline.labels().get(c) + "' is vibration above " + new SampleRate(rate.reading() / 2)
                        + " Hz: sample at " + own + ", or train on data at " + rate);
            }
        }
        Preprocessor all = pipeline.preprocessor();
        int[] gains = new int[all.values().columns()];
        Arrays.fill(gains, Fixed.MAX);
        // The noise's size changes by up to the square root of the rates' ratio.
        int doubt = Math.abs(Curves.log2(rate.reading()) - Curves.log2(own.reading())) / 2;
        for (int size : motion.sizes()) {
            gains[size] = Fixed.ratio(Fixed.ONE, Math.max(1, all.values().size(size, doubt)));
        }
        IntStream.of(lost).forEach(band -> gains[band] = 0);
        return pipeline.with(
                new Preprocessor(all.readings(), motion, all.values().ignoring(lost)),
                pipeline.novelty().withGainsAtMost(gains));
    }

    /** The share of a class's power that lies above a frequency, as the mean over its prototypes. */
    private static int shareAbove(Pipeline pipeline, ClassPrototypes own, int[] tops, int frequency) {
        int[] bands = IntStream.range(0, tops.length).filter(f -> tops[f] > 0).toArray();
        long sum = 0;
        for (int[] prototype : own.prototypes()) {
            long[] logs = pipeline.preprocessor().restore(prototype);
            long loudest = IntStream.of(bands).mapToLong(f -> logs[f]).max().orElse(0);
            long all = 0;
            long above = 0;
            for (int f : bands) {
                // A band's feature is half the logarithm to base 2 of its power.
                int power = Curves.expMinus(Fixed.multiply(Fixed.saturate(2 * (loudest - logs[f])), Curves.LN2));
                int bottom = tops[f - 1];
                all += power;
                above += (long) power
                        * Math.max(0, tops[f] - Math.max(bottom, frequency))
                        / Math.max(1, tops[f] - bottom);
            }
            sum += Fixed.ratio(above, all);
        }
        return (int) (sum / own.prototypes().length);
    }
}
