package saraf.evaluation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.learn.Decider;
import saraf.learn.Model;

/**
 * Permutation importance: how much accuracy is lost when a channel is taken from another example. Channels that repeat
 * each other both look unimportant, since either can stand in for the other.
 */
final class ChannelImportance {
    private static final int NO_CHANNEL = -1;

    private final Model model;
    private final List<Verdict> examples;
    private final Map<Long, Decider> byRate = new HashMap<>();

    ChannelImportance(Model model, List<Verdict> examples) {
        this.model = model;
        this.examples = examples;
    }

    /** For each channel, as a Q16.16 share of the examples. It is negative where the model does better without. */
    int[] losses() {
        Random random = new Random(1);
        int[] donors = examples.stream()
                .mapToInt(each -> random.below(examples.size()))
                .toArray();
        long usual = right(NO_CHANNEL, donors);
        return IntStream.range(0, model.channels().size())
                .map(channel -> Fixed.ratio(usual - right(channel, donors), Math.max(1, examples.size())))
                .toArray();
    }

    private long right(int channel, int[] donors) {
        return IntStream.range(0, donors.length)
                .filter(i -> isRight(
                        examples.get(i), channel, examples.get(donors[i]).rows()))
                .count();
    }

    /** The donor's channel is stretched to the example's length. */
    private boolean isRight(Verdict example, int channel, List<SourceRow> donor) {
        Decider decider = byRate.computeIfAbsent(example.rate(), rate -> model.recordingDecider(rate, model.units()));
        int length = example.rows().size();
        long[] sample = new long[model.channels().size()];
        boolean decided = false;
        for (int t = 0; t < length && !decided; t++) {
            System.arraycopy(example.rows().get(t).readings(), 0, sample, 0, sample.length);
            if (channel != NO_CHANNEL) {
                sample[channel] =
                        donor.get((int) ((long) t * donor.size() / length)).readings()[channel];
            }
            decided = decider.push(sample);
        }
        return (decider.end() || decided) && decider.best() == example.truth();
    }
}
