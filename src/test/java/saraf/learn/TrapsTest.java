package saraf.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.Decimals.readings;
import static saraf.learn.Made.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.fixed.Reading;

/** Ordinary data on which careless preparation gives a wrong model without a word. */
class TrapsTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"3, 600, ''", "2, 400, ''", "5, 1000, ''", "4, 16384, network delta encoding ramp"})
    void classesThatTakeTurnsAreAllLearnt(int classes, int rows, String words) {
        IntFunction<long[]> light = c -> readings(Math.pow(6, c) * (1 + noise(0.03)));
        Examples.Builder examples = Examples.builder(List.of("lux"));
        IntStream.range(0, rows).forEach(row -> examples.add("c" + row % classes, light.apply(row % classes)));
        assertKnowsEachClass(train(examples, words), classes, light);
    }

    @Test
    void normalStatesThatTakeTurnsAreAllNormalAndWhatLiesBetweenIsNot() {
        for (int run : new int[] {1, 250}) {
            Examples.Builder examples = Examples.builder(List.of("rpm"));
            IntStream.range(0, 3000).forEach(row -> examples.add(null, readings(row / run % 3 * 1000 + noise(5))));
            assertThat(decide(train(examples, "task anomaly").model(), 4, i -> readings(i < 3 ? i * 1000 : 1500)))
                    .containsExactly("normal", "normal", "normal", "anomaly");
        }
    }

    @Test
    void aHumInStepWithALongWindowIsKnownAtAnyPhase() {
        Examples.Builder examples = Examples.builder(List.of("a")).rate(Reading.of(400));
        for (int period : new int[] {8, 4}) {
            IntStream.range(0, 40_000).forEach(t -> examples.add("every " + period, hum(t, period)));
        }
        Model model = train(examples, "window 2048 hop 96").model();
        for (int shift = 0; shift < 8; shift++) {
            int start = shift;
            assertThat(decide(model, 2048, t -> hum(start + t, 8))).containsExactly("every 8");
            assertThat(decide(model, 2048, t -> hum(start + t, 4))).containsExactly("every 4");
        }
    }

    @ParameterizedTest
    @CsvSource({"3000, 10, 1500, 5000", "3000, 10, 4000, 5000", "3000, 8, -900, 90000", "20000, 12, 500, 90000"})
    void rareClassesFarFromTheCommonOneAreKeptApart(int common, int rare, double second, double third) {
        double[] levels = {400, second, third};
        IntFunction<long[]> gas = c -> readings(levels[c] * (1 + noise(0.015)));
        Examples.Builder examples = Examples.builder(List.of("gas"));
        for (int c = 0; c < 3; c++) {
            for (int row = 0; row < (c == 0 ? common : rare); row++) {
                examples.add("c" + c, gas.apply(c));
            }
        }
        assertKnowsEachClass(train(examples, ""), 3, gas);
    }

    @Test
    void theHeadlineNamesALostClass() {
        Examples.Builder examples = Examples.builder(List.of("x"));
        IntStream.range(0, 1000).forEach(row -> examples.add("low", readings(0)));
        IntStream.range(0, 1000).forEach(row -> examples.add("high", readings(1)));
        IntStream.range(0, 6).forEach(row -> examples.add("lost", readings(1)));
        assertThat(train(examples, "network delta").summary())
                .endsWith("Validated accuracy 66.7% (`lost` only 0%) on held-out blocks.");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0", "5000, 4900"})
    void anyChangeInAConstantChannelIsAnAnomaly(double usual, double other) {
        Examples.Builder examples = Examples.builder(List.of("leak", "rpm"));
        IntStream.range(0, 300).forEach(row -> examples.add(null, readings(usual, 1450 + noise(20))));
        Training training = train(examples, "task anomaly");
        assertThat(decide(training.model(), 2, i -> readings(i == 0 ? usual : other, 1450)))
                .containsExactly("normal", "anomaly");
        assertThat(training.summary())
                .contains("`leak` never changed, so any change there is taken for something new.");
    }

    @ParameterizedTest
    @CsvSource({
        "3, ''",
        "1, ''",
        "3, network backprop",
        "3, network kohonen",
        "3, network backprop encoding ramp sensitivity 0",
        "3, task anomaly",
        "3, task cluster",
        "3, window 8"
    })
    void aChangeOfUnitChangesNoDecision(int classes, String words) {
        List<String> expected = decisionsInUnits(classes, words, new long[] {1, 1, 1, 1}, new long[4]);
        assertThat(expected.stream().distinct()).hasSizeGreaterThan(1);
        for (int trial = 0; trial < 4; trial++) {
            long[] factors = random.longs(4, 1, 2000).toArray();
            long[] offsets = random.longs(4, -Reading.of(300), Reading.of(300)).toArray();
            assertThat(decisionsInUnits(classes, words, factors, offsets)).isEqualTo(expected);
        }
    }

    /** The columns are a noisy measure of the class, noise, a constant and a switch. */
    private static List<String> decisionsInUnits(int classes, String words, long[] factors, long[] offsets) {
        Random same = new Random(2);
        Examples.Builder examples = Examples.builder(List.of("level", "noise", "constant", "switch"));
        List<long[]> probes = new ArrayList<>();
        for (int row = 0; row < 480; row++) {
            int c = row / 80 % classes;
            double spread = row < 240 ? 1 : 2;
            long[] values = readings(
                    4 * c + spread * same.nextGaussian(),
                    spread * same.nextGaussian(),
                    row > 460 ? 1 : 0,
                    same.nextInt(2));
            IntStream.range(0, 4).forEach(i -> values[i] = values[i] * factors[i] + offsets[i]);
            if (row < 240) {
                examples.add("c" + c, values);
            } else {
                probes.add(values);
            }
        }
        return decide(train(examples, words).model(), probes.size(), probes::get);
    }

    @ParameterizedTest
    @CsvSource({"0.002, 0.005, 0, 3", "-0.002, 0.05, 0, 3", "0.002, 0.005, 500, 3", "0.002, 0.005, 50, 6"})
    void aDriftingChannelDoesNotDecideAndIsNamed(double slope, double noise, int pause, int lessons) {
        Examples.Builder examples = Examples.builder(List.of("temp", "a"));
        for (int row = 0; row < 100 * lessons; row++) {
            int time = row + row / 100 * pause;
            examples.add(
                    "c" + row / 100 % 3, readings(20 + slope * time + noise(noise), row / 100 % 3 * 8 + noise(0.4)));
        }
        Training training = train(examples, "");
        assertKnowsEachClass(training, 3, c -> readings(35 + noise(noise), c * 8 + noise(0.3)));
        assertThat(training.advice())
                .singleElement()
                .asString()
                .startsWith("`temp` drifts")
                .contains("ignored");
    }

    @Test
    void norDoesItDecideBetweenWindows() {
        Examples.Builder examples = Examples.builder(List.of("temp", "a"));
        for (int t = 0; t < 2000; t++) {
            examples.add("c" + t / 1000, readings(20 + t / 500.0)[0], hum(t, 5 + t / 1000 * 6)[0]);
        }
        Model model = train(examples, "window 64").model();
        assertThat(decide(model, 200, t -> new long[] {Reading.of(40), hum(t, 5)[0]}))
                .containsOnly("c0");
    }

    @Test
    void aSweptChannelThatAlonePartsTheClassesIsKept() {
        Examples.Builder examples = Examples.builder(List.of("knob", "noise"));
        IntStream.range(0, 300).forEach(row -> examples.add("c" + row / 100, readings(row, noise(1))));
        Training training = train(examples, "");
        assertKnowsEachClass(training, 3, c -> readings(100 * c + 50, 0));
        assertThat(training.advice().get(0)).startsWith("`knob` drifts").contains("so it is used");
    }

    @ParameterizedTest
    @ValueSource(strings = {"heteroassociative", "bam"})
    void aMemoryMendsOneWrongSwitchOfAnyPatternsThatDifferInThree(String network) {
        assertMends(List.of(0b000000, 0b111000, 0b000111), network);
        for (int trial = 0; trial < 150; trial++) {
            List<Integer> patterns = new ArrayList<>();
            random.ints(2 + trial % 20, 0, 64).forEach(pattern -> {
                if (patterns.stream().allMatch(other -> Integer.bitCount(other ^ pattern) >= 3)) {
                    patterns.add(pattern);
                }
            });
            assertMends(patterns, network);
        }
    }

    /** A press records many rows of its pattern, and a pattern may be taught twice. */
    private void assertMends(List<Integer> patterns, String network) {
        Examples.Builder examples = Examples.builder(List.of("s1", "s2", "s3", "s4", "s5", "s6"));
        for (int lesson = 0; lesson <= patterns.size(); lesson++) {
            int pattern = patterns.get(lesson % patterns.size());
            examples.lesson("" + lesson);
            IntStream.rangeClosed(0, random.nextInt(200))
                    .forEach(row -> examples.add("p" + pattern, switches(pattern)));
        }
        Model model = train(examples, "sensitivity 0 network " + network).model();
        for (int pattern : patterns) {
            assertThat(decide(model, 7, wrong -> switches(pattern ^ (1 << wrong))))
                    .as("patterns %s", patterns)
                    .containsOnly("p" + pattern);
        }
    }

    private static long[] switches(int pattern) {
        return IntStream.range(0, 6)
                .mapToLong(bit -> Reading.of(pattern >> bit & 1))
                .toArray();
    }

    private long[] hum(int t, int period) {
        return readings(Math.sin(2 * Math.PI * t / period + 0.3) + noise(0.05));
    }

    private double noise(double size) {
        return size * random.nextGaussian();
    }

    private static void assertKnowsEachClass(Training training, int classes, IntFunction<long[]> sample) {
        for (int c = 0; c < classes; c++) {
            int label = c;
            List<String> said = decide(training.model(), 100, i -> sample.apply(label));
            assertThat(said).filteredOn(("c" + c)::equals).hasSizeGreaterThanOrEqualTo(said.size() * 95 / 100);
        }
    }

    private static Training train(Examples.Builder examples, String words) {
        return Trainer.train(examples.build(), settings(words));
    }

    private static List<String> decide(Model model, int rows, IntFunction<long[]> row) {
        return Made.decide(
                model, model.decider(), IntStream.range(0, rows).mapToObj(row).toList());
    }
}
