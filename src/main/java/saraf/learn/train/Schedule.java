package saraf.learn.train;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import saraf.fixed.Fixed;
import saraf.fixed.Random;

/** Which samples are shown to a network, in what order and for how long. Small classes are oversampled. */
public final class Schedule {
    /** How much work a fit may take, in weights visited. Work is counted, not timed, so that every machine agrees. */
    public enum Effort {
        TRIAL(700_000_000L, 50),
        FULL(4_000_000_000L, 100);

        private final long work;
        private final int percentOfPasses;

        Effort(long work, int percentOfPasses) {
            this.percentOfPasses = percentOfPasses;
            this.work = work;
        }
    }

    // No class is shown less than a third as often as the largest.
    private static final int MOST_IMBALANCE = 3;
    private static final int STEP_OVERHEAD = 600;
    private static final int FEWEST_PASSES = 2;

    private final int[] order;
    private final int[] shares;
    private final int passes;
    private final Random random;

    /**
     * Makes {@code usualPasses}, and for few samples enough more to reach {@code fewestSteps}, as far as the effort
     * allows for so many weights. Given {@code epochs}, it shows each sample exactly that often.
     */
    Schedule(
            FeatureSet samples,
            OptionalInt epochs,
            int usualPasses,
            int fewestSteps,
            long weights,
            Effort effort,
            Random random) {
        this.random = random;
        int[][] classes = samples.byClass();
        int largest =
                Arrays.stream(classes).mapToInt(members -> members.length).max().orElse(0);
        int smallest = Arrays.stream(classes)
                .mapToInt(members -> members.length)
                .filter(n -> n > 0)
                .min()
                .orElse(1);
        shares = new int[classes.length];
        IntStream.Builder shown = IntStream.builder();
        for (int c = 0; c < classes.length; c++) {
            int size = classes[c].length;
            int times = epochs.isPresent() || size == 0 ? size : Math.max(size, largest / MOST_IMBALANCE);
            for (int k = 0; k < times; k++) {
                shown.add(classes[c][k % size]);
            }
            // Where small classes may not be repeated, large ones take smaller steps.
            shares[c] = epochs.isEmpty()
                    ? Fixed.ONE
                    : Math.min(Fixed.ONE, Fixed.ratio((long) smallest * MOST_IMBALANCE, Math.max(1, size)));
        }
        order = shown.build().toArray();
        long wanted = Math.max(usualPasses * effort.percentOfPasses / 100, fewestSteps / order.length);
        long affordable = effort.work / (weights + STEP_OVERHEAD) / order.length;
        passes = epochs.orElse((int) Math.max(FEWEST_PASSES, Math.min(wanted, affordable)));
    }

    int passes() {
        return passes;
    }

    /** The steps in a pass. */
    int length() {
        return order.length;
    }

    /** The samples of the next pass. The array is the schedule's own. */
    int[] shuffled() {
        random.shuffle(order);
        return order;
    }

    /** The share of the learning rate that a class gets. */
    int share(int label) {
        return shares[label];
    }
}
