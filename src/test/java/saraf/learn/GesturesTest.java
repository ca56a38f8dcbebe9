package saraf.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.Decimals.readings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.fixed.Reading;
import saraf.signal.GestureFinder;

/** Gestures are taught as a device catches them, and then found, or refused, in a stream of 100 samples a second. */
class GesturesTest {
    private static final List<String> CHANNELS = List.of("ax", "ay", "az");
    private static final int PROMPT_ROWS = 70;

    private record Firing(String label, int row) {}

    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 1, 3, 10})
    void eachFiresOnceAndPromptlyBetweenRests(double seconds) {
        assertEachFires(teach(seconds, "circle", "eight", "jab"), seconds, false);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 1, 3, 10})
    void eachFiresOnceAndPromptlyAmidOtherMovement(double seconds) {
        assertEachFires(teach(seconds, "circle", "eight", "jab"), seconds, true);
    }

    @Test
    void aGestureThatStartsWithAnotherFiresOnlyAsItself() {
        Model model = teach(1, "circle", "circles");
        assertEachFires(model, 1, false);
        assertEachFires(model, 1, true);
    }

    @Test
    void aShakeThatIsNeverTheSameTwiceStillFires() {
        assertEachFires(teach(2, "circle", "shake"), 2, false);
    }

    @Test
    void aLoneGestureIsKnownAndNoOtherIs() {
        Model model = teach(1, "circle");
        assertEachFires(model, 1, false);
        for (String other : List.of("eight", "jab", "shake")) {
            assertThat(Made.decide(model, model.decider(), rested(gesture(other, 1), 100)))
                    .containsExactly("?");
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 10})
    void aGestureInAnotherUnitIsUnknown(double factor) {
        Model model = teach(1, "circle", "eight");
        List<long[]> rows = rested(gesture("circle", 1), 40).stream()
                .map(row -> Arrays.stream(row)
                        .map(value -> Math.round(value * factor))
                        .toArray())
                .toList();
        assertThat(Made.decide(model, model.recordingDecider(), rows)).containsExactly("?");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 40, 600})
    void theStillnessInARecordingDoesNotMatter(int rows) {
        Model model = teach(1, "circle", "eight", "jab");
        for (String label : model.labels()) {
            assertThat(Made.decide(model, model.recordingDecider(), rested(gesture(label, 1), rows)))
                    .containsExactly(label);
        }
    }

    @Test
    void aDecisionStandsThroughProposalsThatFail() {
        Model model = teach(1, "circle", "eight");
        Decider decider = model.decider();
        List<long[]> stream = rested(gesture("eight", 1), 100);
        // Too small for a circle, though near enough in shape to be proposed as one.
        IntStream.range(0, 20).forEach(k -> stream.addAll(move(1, t -> circle(t, 0.3 + 0.02 * k))));
        int confidence = -1;
        int novelty = -1;
        for (long[] row : stream) {
            if (decider.push(row)) {
                confidence = decider.confidence();
                novelty = decider.novelty();
            } else if (confidence >= 0) {
                assertThat(List.of(decider.confidence(), decider.novelty())).containsExactly(confidence, novelty);
            }
        }
        assertThat(confidence).isPositive();
    }

    private void assertEachFires(Model model, double seconds, boolean moving) {
        List<long[]> stream = new ArrayList<>(moving ? wander() : rest(200));
        List<Firing> ends = new ArrayList<>();
        for (int i = 0; i < 3 * model.labels().size(); i++) {
            String label = model.labels().get(i % model.labels().size());
            stream.addAll(gesture(label, seconds));
            ends.add(new Firing(label, stream.size()));
            stream.addAll(moving ? wander() : rest(200));
        }
        Decider decider = model.decider();
        List<Firing> firings = new ArrayList<>();
        for (int row = 0; row < stream.size(); row++) {
            if (decider.push(stream.get(row)) && decider.known()) {
                firings.add(new Firing(model.labels().get(decider.best()), row));
            }
        }
        assertThat(firings.stream().map(Firing::label))
                .containsExactlyElementsOf(ends.stream().map(Firing::label).toList());
        for (int i = 0; i < ends.size(); i++) {
            assertThat(firings.get(i).row - ends.get(i).row).isBetween(-PROMPT_ROWS, PROMPT_ROWS);
        }
    }

    private Model teach(double seconds, String... labels) {
        Examples.Builder examples = Examples.builder(CHANNELS).rate(Reading.of(100));
        for (String label : labels) {
            GestureFinder finder = new GestureFinder(CHANNELS.size(), Reading.of(100));
            int caught = 0;
            for (int take = 0; take < 6; take++) {
                for (long[] row : rested(gesture(label, seconds), 150)) {
                    if (finder.push(row)) {
                        keep(finder, examples.recording(label + caught++), label);
                    }
                }
            }
            assertThat(caught).as("gestures caught").isEqualTo(6);
        }
        return Trainer.train(examples.build(), Made.settings("signal gesture")).model();
    }

    private static void keep(GestureFinder finder, Examples.Builder examples, String label) {
        long[] sample = new long[CHANNELS.size()];
        for (int t = 0; t < finder.length(); t++) {
            finder.copy(t, sample);
            examples.add(label, sample);
        }
    }

    /** A long gesture has more turns than a short one, as a hand's would. */
    private List<long[]> gesture(String label, double usualSeconds) {
        double seconds = usualSeconds * (0.85 + 0.15 * random.nextDouble());
        double size = 0.8 + 0.4 * random.nextDouble();
        double turns = Math.ceil(usualSeconds / 2);
        double[] phases = random.doubles(6, 0, 7).toArray();
        return switch (label) {
            case "circle" -> move(seconds, t -> circle(turns * t, size));
            case "circles" -> move(2 * seconds, t -> circle(2 * turns * t, size));
            case "eight" -> move(seconds, t -> new double[] {size * wave(2 * turns * t), 0, size * wave(turns * t)});
            case "jab" -> move(seconds, t -> new double[] {0, -size * wave(turns * t), size * wave(3 * turns * t) / 2});
            default ->
                move(
                        seconds,
                        t -> IntStream.range(0, 3)
                                .mapToDouble(c ->
                                        size * wave(seconds * t * (4 + phases[c] / 3) + phases[3 + c]) * wave(t / 2))
                                .toArray());
        };
    }

    private static double[] circle(double turns, double size) {
        return new double[] {size * wave(turns), size * (1 - wave(turns + 0.25)), 0};
    }

    /** Three seconds of movement that never rests. */
    private List<long[]> wander() {
        double[] hertz =
                random.doubles(6, 0.3, 2.5).map(h -> Math.round(6 * h) / 6.0).toArray();
        return move(
                3,
                t -> IntStream.range(0, 3)
                        .mapToDouble(c -> 0.25 * (wave(3 * t * hertz[c]) - wave(3 * t * hertz[3 + c])))
                        .toArray());
    }

    private List<long[]> rested(List<long[]> gesture, int rows) {
        List<long[]> all = new ArrayList<>(rest(rows));
        all.addAll(gesture);
        all.addAll(rest(rows));
        return all;
    }

    private List<long[]> rest(int rows) {
        return move(rows / 100.0, t -> new double[3]);
    }

    /** The path gives the acceleration, without gravity, at each share of the time. */
    private List<long[]> move(double seconds, DoubleFunction<double[]> path) {
        int rows = (int) Math.round(100 * seconds);
        return IntStream.range(0, rows)
                .mapToObj(row -> path.apply((double) row / rows))
                .map(a -> readings(a[0] + noise(), a[1] + noise(), a[2] + 1 + noise()))
                .toList();
    }

    private double noise() {
        return 0.004 * random.nextGaussian();
    }

    private static double wave(double turns) {
        return Math.sin(2 * Math.PI * turns);
    }
}
