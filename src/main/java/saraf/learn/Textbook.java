package saraf.learn;

import java.util.Arrays;
import java.util.List;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Wide;
import saraf.network.Bam;
import saraf.network.Hebb;
import saraf.network.Heteroassociative;
import saraf.network.Kohonen;
import saraf.network.Network;
import saraf.network.Perceptron;

/** Training as it is done on paper: the rows as they are, in order, pass after pass. Values are Q16.16. */
public final class Textbook {
    /** Sees each step. Passes count from 1 and rows from 0. */
    public interface Observer {
        Observer NONE = new Observer() {};

        /** Something that was changed in the table before the first step. */
        default void note(String sentence) {}

        /** So many passes are about to be made. */
        default void expect(int passes) {}

        /** The network is about to learn a pair. */
        default void before(Network network, int pass, int row, int[] x, int[] t) {}

        /** The map is about to learn an input. Its inputs and weights are the data's own, divided by {@code scale}. */
        default void before(Kohonen map, int pass, int row, int[] x, int gain, int scale) {}

        /** That step has been taken. */
        default void after() {}
    }

    /** How many passes were made, and whether the last changed nothing that matters. */
    public record Outcome(int passes, boolean settled) {}

    /** A pass that moves no weight by more than this, as Q32.32, has settled. */
    private static final long TOLERANCE = Wide.ONE / 100_000;

    private Textbook() {}

    /** Whether a network's rule is done after one pass. */
    public static boolean onePass(Network network) {
        return network instanceof Hebb
                || network instanceof Bam
                || (network instanceof Heteroassociative memory && memory.rule() == Heteroassociative.Rule.HEBB);
    }

    /** Makes {@code passes} passes; with {@code stopEarly}, fewer if the network settles first. */
    public static Outcome teach(
            Network network, int[][] x, int[][] t, int passes, boolean stopEarly, Observer observer) {
        return teach(network, x, t, true, passes, stopEarly, observer);
    }

    /** The same. Unless it is {@code biased}, each bias is held at 0, which is the same as having none. */
    static Outcome teach(
            Network network, int[][] x, int[][] t, boolean biased, int passes, boolean stopEarly, Observer observer) {
        List<Matrix> unbiased = biased ? List.of() : network.layers();
        unbiased.forEach(Textbook::clearBias);
        boolean settled = false;
        int pass = 0;
        while (pass < passes && !(settled && stopEarly)) {
            pass++;
            List<long[]> before = network.layers().stream().map(Matrix::toArray).toList();
            boolean wrong = false;
            for (int row = 0; row < x.length; row++) {
                // A perceptron's changes can cancel over a pass, as they do on XOR, so its mistakes are counted.
                wrong |= network instanceof Perceptron && !Arrays.equals(network.respond(x[row]), t[row]);
                observer.before(network, pass, row, x[row], t[row]);
                network.learn(x[row], t[row]);
                unbiased.forEach(Textbook::clearBias);
                observer.after();
            }
            settled = onePass(network) || (network instanceof Perceptron ? !wrong : still(before, network.layers()));
        }
        return new Outcome(pass, settled);
    }

    /**
     * Organises a map whose units are in place. After each pass the gain and the radius are multiplied by μ. It has
     * settled when a pass moves no unit.
     */
    public static Outcome organise(
            Kohonen map, int[][] x, Plan plan, int passes, boolean stopEarly, Observer observer) {
        long gain = Fixed.toWide(plan.gain());
        long radius = Fixed.toWide(plan.radius());
        boolean settled = false;
        int pass = 0;
        while (pass < passes && !(settled && stopEarly)) {
            pass++;
            int[][] before = map.units().toArray();
            map.window(plan.window(), Fixed.fromWide(radius));
            int now = Fixed.fromWide(gain);
            for (int row = 0; row < x.length; row++) {
                observer.before(map, pass, row, x[row], now, plan.scale());
                map.learn(x[row], now);
                observer.after();
            }
            // At a gain of 1 each pass ends on the same last rows, which is not the same as having settled.
            settled = (plan.mu() == Wide.ONE || now < Fixed.ONE / 100)
                    && Arrays.deepEquals(before, map.units().toArray());
            gain = Wide.times(plan.mu(), gain);
            radius = Wide.times(plan.mu(), radius);
        }
        return new Outcome(pass, settled);
    }

    /**
     * How a map is organised.
     *
     * @param mu Q32.32
     * @param scale what the data was divided by to bring it within a map's range
     */
    public record Plan(int gain, long mu, Kohonen.Window window, int radius, int scale) {}

    private static void clearBias(Matrix layer) {
        for (int j = 0; layer.rows() > layer.inputs() && j < layer.outputs(); j++) {
            layer.set(layer.inputs(), j, 0);
        }
    }

    private static boolean still(List<long[]> before, List<Matrix> layers) {
        for (int layer = 0; layer < layers.size(); layer++) {
            long[] after = layers.get(layer).toArray();
            for (int k = 0; k < after.length; k++) {
                if (Math.abs(Wide.add(after[k], -before.get(layer)[k])) > TOLERANCE) {
                    return false;
                }
            }
        }
        return true;
    }
}
