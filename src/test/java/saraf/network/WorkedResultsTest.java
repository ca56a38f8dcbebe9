package saraf.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static saraf.Decimals.fixed;
import static saraf.Decimals.ofFixed;
import static saraf.Decimals.ofWide;
import static saraf.Decimals.wide;
import static saraf.fixed.Matrix.Format.EXACT;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.fixed.Wide;
import saraf.learn.Textbook;
import saraf.learn.Textbook.Observer;
import saraf.learn.Textbook.Outcome;
import saraf.network.Heteroassociative.Rule;

/** The examples that a student works by hand. */
class WorkedResultsTest {
    private static final int[][] BIPOLAR = fixed(new double[][] {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
    private static final int[][] BINARY = fixed(new double[][] {{1, 1}, {1, 0}, {0, 1}, {0, 0}});
    private static final int[][] AND = column(1, -1, -1, -1);

    @Test
    void hebbLearnsOr() {
        Hebb hebb = new Hebb(2, 1);
        teach(hebb, BIPOLAR, column(1, 1, 1, -1), 9);
        assertThat(weights(hebb)).containsExactly(2, 2, 2);
        assertThat(ofFixed(hebb.net(fixed(-1, -1)))).containsExactly(-2);
        assertThat(ofFixed(hebb.respond(fixed(-1, -1)))).containsExactly(-1);
    }

    @Test
    void hebbLearnsAnd() {
        Hebb hebb = new Hebb(2, 1);
        teach(hebb, BIPOLAR, AND, 9);
        assertThat(weights(hebb)).containsExactly(2, 2, -2);
    }

    @Test
    void hebbsWeightsStayExactOverAMillionPairs() {
        Hebb hebb = new Hebb(2, 1);
        Textbook.teach(hebb, BIPOLAR, AND, 250_000, false, Observer.NONE);
        assertThat(weights(hebb)).containsExactly(500_000, 500_000, -500_000);
        assertThat(ofFixed(hebb.respond(fixed(1, -1)))).containsExactly(-1);
    }

    @Test
    void aPerceptronLearnsBinaryAnd() {
        Perceptron perceptron = new Perceptron(EXACT, 2, 1, fixed(0.2)[0]);
        assertThat(teach(perceptron, BINARY, AND, 99)).isEqualTo(new Outcome(10, true));
        assertThat(weights(perceptron)).containsExactly(2, 3, -4);
    }

    @Test
    void aPerceptronsInexactRateDoesNotDrift() {
        Perceptron perceptron = new Perceptron(EXACT, 2, 1, Fixed.HALF);
        perceptron.learningRate(wide(0.8)[0]);
        assertThat(teach(perceptron, BINARY, AND, 99)).isEqualTo(new Outcome(10, true));
        assertThat(weights(perceptron)).containsExactly(new double[] {1.6, 2.4, -3.2}, within(1e-8));
    }

    @Test
    void aNetInputThatEqualsThetaOnPaperIsInTheBand() {
        Perceptron perceptron = new Perceptron(EXACT, 3, 1, fixed(0.3)[0]);
        perceptron.layers().get(0).setAll(wide(1, 1, 1, 0));
        assertThat(perceptron.respond(fixed(0.1, 0.1, 0.1))).containsExactly(0);
    }

    @Test
    void aPerceptronLearnsBipolarAndAtOnceAndXorNever() {
        Perceptron perceptron = new Perceptron(EXACT, 2, 1, 0);
        assertThat(teach(perceptron, BIPOLAR, AND, 99)).isEqualTo(new Outcome(2, true));
        assertThat(weights(perceptron)).containsExactly(1, 1, -1);
        assertThat(teach(new Perceptron(EXACT, 2, 1, 0), BINARY, column(-1, 1, 1, -1), 500))
                .isEqualTo(new Outcome(500, false));
    }

    @Test
    void theDeltaRuleNearsLeastSquares() {
        DeltaRule delta = new DeltaRule(EXACT, 2, 1);
        delta.learningRate(Wide.ONE / 10);
        teach(delta, BIPOLAR, AND, 1);
        assertThat(weights(delta)).containsExactly(new double[] {0.1779, 0.1559, -0.1979}, within(1e-4));
        teach(delta, BIPOLAR, AND, 1);
        assertThat(weights(delta)).containsExactly(new double[] {0.2885, 0.2571, -0.3178}, within(1e-4));
        delta.learningRate(Wide.ONE / 1000);
        assertThat(teach(delta, BIPOLAR, AND, 9999).settled()).isTrue();
        assertThat(weights(delta)).containsExactly(new double[] {0.5, 0.5, -0.5}, within(0.004));
    }

    @Test
    void backpropagationTakesOneStep() {
        Backprop network = new Backprop(EXACT, Backprop.Output.SIGMOID, 2, 2, 1);
        network.layers().get(0).setAll(wide(0.6, -0.3, -0.1, 0.4, 0.3, 0.5));
        network.layers().get(1).setAll(wide(0.4, 0.1, -0.2));
        network.learningRate(Wide.ONE / 4);
        assertThat(ofFixed(network.respond(fixed(0, 1)))[0]).isCloseTo(0.5227, within(2e-4));
        assertThat(ofFixed(network.hidden(0))).containsExactly(new double[] {0.5498, 0.7109}, within(2e-4));
        network.learn(fixed(0, 1), fixed(1));
        assertThat(weights(network))
                .containsExactly(new double[] {0.6, -0.3, -0.09705, 0.40061, 0.30295, 0.50061}, within(2e-5));
        assertThat(ofWide(network.layers().get(1).toArray()))
                .containsExactly(new double[] {0.41637, 0.12116, -0.17023}, within(2e-5));
    }

    @Test
    void fourHiddenUnitsLearnXorFromNearlyEverySeed() {
        int[][] xor = column(0, 1, 1, 0);
        long learnt = IntStream.range(0, 100)
                .filter(seed -> {
                    Backprop network = new Backprop(EXACT, Backprop.Output.SIGMOID, 2, 4, 1);
                    network.randomise(new Random(seed));
                    network.learningRate(Wide.ONE);
                    teach(network, BINARY, xor, 3000);
                    return IntStream.range(0, 4)
                            .allMatch(row -> Math.abs(network.respond(BINARY[row])[0] - xor[row][0]) < Fixed.ONE / 5);
                })
                .count();
        assertThat(learnt).isGreaterThanOrEqualTo(95);
    }

    @Test
    void aMemoryRecallsFromAPart() {
        Heteroassociative memory = new Heteroassociative(EXACT, 4, 2, Rule.HEBB, true);
        teach(
                memory,
                fixed(new double[][] {{1, 0, 0, 0}, {1, 1, 0, 0}, {0, 0, 0, 1}, {0, 0, 1, 1}}),
                fixed(new double[][] {{1, 0}, {1, 0}, {0, 1}, {0, 1}}),
                9);
        assertThat(weights(memory)).containsExactly(2, 0, 1, 0, 0, 1, 0, 2);
        assertThat(ofFixed(memory.respond(fixed(0, 1, 0, 0)))).containsExactly(1, 0);
        assertThat(ofFixed(memory.respond(fixed(0, 1, 1, 0)))).containsExactly(1, 1);
    }

    @Test
    void onlyTheDeltaRuleRecallsCorrelatedInputs() {
        int[][] s = fixed(new double[][] {{1, 1, 1, 1, 1}, {1, 1, 1, 1, -1}, {1, 1, 1, -1, 1}});
        int[][] t = column(-1, 1, 1);
        Heteroassociative hebb = new Heteroassociative(EXACT, 5, 1, Rule.HEBB, false);
        Heteroassociative delta = new Heteroassociative(EXACT, 5, 1, Rule.DELTA, false);
        delta.learningRate(Wide.ONE / 10);
        teach(hebb, s, t, 999);
        teach(delta, s, t, 999);
        assertThat(IntStream.range(0, 3).map(row -> hebb.respond(s[row])[0]))
                .containsExactly(Fixed.ONE, Fixed.ONE, Fixed.ONE);
        assertThat(IntStream.range(0, 3).map(row -> delta.respond(s[row])[0]))
                .containsExactly(-Fixed.ONE, Fixed.ONE, Fixed.ONE);
    }

    @Test
    void aBamRecallsBothWaysAndMendsABit() {
        int[][] a = fixed(new double[][] {{1, -1, 1, -1, 1, -1}, {1, 1, 1, -1, -1, -1}});
        int[][] b = fixed(new double[][] {{1, 1, -1, -1}, {1, -1, 1, -1}});
        Bam bam = new Bam(6, 4);
        teach(bam, a, b, 9);
        assertThat(weights(bam))
                .containsExactly(2, 0, 0, -2, 0, -2, 2, 0, 2, 0, 0, -2, -2, 0, 0, 2, 0, 2, -2, 0, -2, 0, 0, 2);
        for (int pair = 0; pair < 2; pair++) {
            assertThat(bam.respond(a[pair])).isEqualTo(b[pair]);
            assertThat(bam.respondBack(b[pair])).isEqualTo(a[pair]);
        }
        int[] damaged = fixed(-1, 1, 1, -1, -1, -1);
        assertThat(ofFixed(bam.net(damaged))).containsExactly(4, -4, 4, -4);
        assertThat(bam.respond(damaged)).isEqualTo(b[1]);
    }

    @Test
    void aMapOfTwoUnitsSettles() {
        int[][] x = fixed(new double[][] {{1, 1, 0, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 0, 1, 1}});
        assertThat(units(x, 1))
                .containsExactly(new double[] {0.032, 0.096, 0.68, 0.984, 0.968, 0.304, 0.112, 0.048}, within(1e-4));
        assertThat(units(x, 100))
                .containsExactly(
                        new double[] {0.0083, 0.025, 0.5823, 0.9958, 0.9917, 0.4135, 0.0291, 0.0125}, within(2e-4));
    }

    private static double[] units(int[][] x, int passes) {
        Kohonen map = new Kohonen(1, 2, 4);
        map.units().set(0, fixed(0.2, 0.6, 0.5, 0.9));
        map.units().set(1, fixed(0.8, 0.4, 0.7, 0.3));
        Textbook.organise(
                map,
                x,
                new Textbook.Plan(fixed(0.6)[0], Wide.ONE / 2, Kohonen.Window.BUBBLE, 0, 1),
                passes,
                true,
                Observer.NONE);
        return ofFixed(
                IntStream.range(0, 8).map(k -> map.units().get(k / 4, k % 4)).toArray());
    }

    private static Outcome teach(Network network, int[][] x, int[][] t, int mostPasses) {
        return Textbook.teach(network, x, t, mostPasses, true, Observer.NONE);
    }

    private static double[] weights(Network network) {
        return ofWide(network.layers().get(0).toArray());
    }

    private static int[][] column(double... targets) {
        return IntStream.of(fixed(targets)).mapToObj(t -> new int[] {t}).toArray(int[][]::new);
    }
}
