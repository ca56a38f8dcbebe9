package saraf.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static saraf.Decimals.fixed;
import static saraf.Decimals.ofFixed;
import static saraf.Decimals.ofWide;
import static saraf.fixed.Matrix.Format.EXACT;
import static saraf.fixed.Matrix.Format.FAST;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import saraf.Allocation;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.fixed.Wide;
import saraf.learn.Textbook;
import saraf.network.Heteroassociative.Rule;

/** Trained networks end where the same rule ends in double precision. */
class DoublePrecisionTest {
    private static final int INPUTS = 7;
    private static final int OUTPUTS = 3;

    private final Random random = new Random(1);

    static List<Network> networks() {
        return List.of(
                new Hebb(INPUTS, OUTPUTS),
                new Bam(INPUTS, OUTPUTS),
                new Heteroassociative(EXACT, INPUTS, OUTPUTS, Rule.HEBB, false),
                new Heteroassociative(FAST, INPUTS, OUTPUTS, Rule.DELTA, false),
                new Perceptron(FAST, INPUTS, OUTPUTS, Fixed.ONE / 3),
                new DeltaRule(FAST, INPUTS, OUTPUTS),
                backprop(Backprop.Output.SIGMOID, 20),
                backprop(Backprop.Output.SOFTMAX, 20),
                backprop(Backprop.Output.LINEAR, 9, 5));
    }

    @ParameterizedTest
    @MethodSource("networks")
    void fiveThousandStepsEndAlike(Network network) {
        Doubles twin = new Doubles(network);
        double alpha = 1.0 / 32;
        network.learningRate(Wide.ONE / 32);
        for (int step = 0; step < 5000; step++) {
            double[] x = input();
            double[] t = target(x, network instanceof Backprop ? 0 : -1);
            network.learn(fixed(x), fixed(t));
            double[] net = twin.respond(x);
            if (network instanceof Perceptron) {
                twin.add(
                        0,
                        alpha,
                        IntStream.range(0, OUTPUTS)
                                .mapToDouble(j -> net[j] * t[j] > 1.0 / 3 ? 0 : t[j])
                                .toArray());
            } else if (Textbook.onePass(network)) {
                twin.add(0, alpha, t);
            } else {
                twin.descend(alpha, x, t);
            }
        }
        for (int layer = 0; layer < twin.w.length; layer++) {
            assertThat(ofWide(network.layers().get(layer).toArray())).containsExactly(twin.w[layer], within(0.02));
        }
    }

    @ParameterizedTest
    @MethodSource("networks")
    void aStepAndAnAnswerAllocateNothing(Network network) {
        int[] x = fixed(input());
        int[] t = fixed(1, -1, -1);
        assertThat(Allocation.bytes(2000, () -> {
                    network.learn(x, t);
                    network.respond(x);
                }))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource
    void backpropagationFollowsTheGradient(Backprop.Output output) {
        Backprop network = backprop(output, 6, 5);
        Doubles twin = new Doubles(network);
        double[] x = input();
        double[] t = target(x, 0);
        network.learningRate(Wide.ONE / 8);
        network.learn(fixed(x), fixed(t));
        for (int layer = 0; layer < twin.w.length; layer++) {
            double[] after = ofWide(network.layers().get(layer).toArray());
            for (int k = 0; k < after.length; k++) {
                double weight = twin.w[layer][k];
                twin.w[layer][k] = weight + 1e-5;
                double above = twin.loss(x, t);
                twin.w[layer][k] = weight - 1e-5;
                double slope = (above - twin.loss(x, t)) / 2e-5;
                twin.w[layer][k] = weight;
                assertThat(8 * (weight - after[k])).isCloseTo(slope, within(4e-4 + Math.abs(slope) / 100));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"GAUSSIAN, 2.5", "GAUSSIAN, 0.6", "BUBBLE, 1.5", "BUBBLE, 0.6"})
    void anOblongMapMovesAlike(Kohonen.Window window, double radius) {
        Kohonen map = new Kohonen(11, 7, INPUTS);
        double[][] twin = IntStream.range(0, 77).mapToObj(unit -> input()).toArray(double[][]::new);
        IntStream.range(0, 77).forEach(unit -> map.units().set(unit, fixed(twin[unit])));
        map.window(window, fixed(radius)[0]);
        for (int step = 0; step < 500; step++) {
            double[] x = input();
            int winner = map.learn(fixed(x), Fixed.ONE / 16);
            assertThat(distance(twin[winner], x))
                    .isCloseTo(
                            Arrays.stream(twin)
                                    .mapToDouble(w -> distance(w, x))
                                    .min()
                                    .orElseThrow(),
                            within(0.02));
            for (int unit = 0; unit < 77; unit++) {
                int down = Math.abs(unit / 7 - winner / 7);
                int across = Math.abs(unit % 7 - winner % 7);
                double lambda = window == Kohonen.Window.BUBBLE
                        ? (Math.max(down, across) <= radius ? 1 : 0)
                        : Math.exp(-(down * down + across * across) / (2 * radius * radius));
                double[] w = twin[unit];
                Arrays.setAll(w, i -> w[i] + lambda / 16 * (x[i] - w[i]));
            }
        }
        for (int k = 0; k < 77 * INPUTS; k++) {
            assertThat(ofFixed(map.units().get(k / INPUTS, k % INPUTS))[0])
                    .isCloseTo(twin[k / INPUTS][k % INPUTS], within(0.01));
        }
        int[] x = fixed(input());
        assertThat(Allocation.bytes(2000, () -> map.learn(x, Fixed.ONE / 16))).isZero();
    }

    @Test
    void aBamsEnergyNeverRises() {
        Bam bam = new Bam(12, 8);
        IntStream.range(0, 6).forEach(pair -> bam.learn(bits(12), bits(8)));
        for (int start = 0; start < 200; start++) {
            int[] a = bits(12);
            int[] b = bits(8);
            for (boolean changed = true; changed; ) {
                int before = bam.energy(a, b);
                changed = bam.forward(a, b);
                int between = bam.energy(a, b);
                changed |= bam.back(a, b);
                assertThat(List.of(bam.energy(a, b), between, before)).isSorted();
            }
        }
    }

    private static Backprop backprop(Backprop.Output output, int... hidden) {
        int[] sizes = IntStream.concat(
                        IntStream.concat(IntStream.of(INPUTS), IntStream.of(hidden)), IntStream.of(OUTPUTS))
                .toArray();
        Backprop network = new Backprop(FAST, output, sizes);
        network.randomise(new Random(2));
        return network;
    }

    /** Eighths, which both formats hold exactly. */
    private double[] input() {
        return IntStream.range(0, INPUTS)
                .mapToDouble(i -> random.within(16) / 8.0)
                .toArray();
    }

    private int[] bits(int count) {
        return IntStream.range(0, count)
                .map(i -> random.below(2) == 0 ? -Fixed.ONE : Fixed.ONE)
                .toArray();
    }

    private static double[] target(double[] x, double off) {
        int label = Curves.argmax(fixed(Arrays.copyOf(x, OUTPUTS)));
        return IntStream.range(0, OUTPUTS)
                .mapToDouble(j -> j == label ? 1 : off)
                .toArray();
    }

    private static double distance(double[] a, double[] b) {
        return Math.sqrt(IntStream.range(0, a.length)
                .mapToDouble(i -> (a[i] - b[i]) * (a[i] - b[i]))
                .sum());
    }
}
