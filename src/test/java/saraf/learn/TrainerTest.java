package saraf.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static saraf.Decimals.readings;
import static saraf.learn.Made.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import saraf.Allocation;
import saraf.Mistake;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.learn.model.NetworkKind;
import saraf.learn.model.Signal;

/** Examples in, decisions out. */
class TrainerTest {
    private final Made made = new Made(1);

    static Stream<Arguments> everyNetworkAndSignal() {
        return Stream.of(NetworkKind.values())
                .flatMap(network -> Stream.of(Signal.INSTANT, Signal.WINDOW, Signal.GESTURE)
                        .map(signal -> Arguments.of(network, signal)));
    }

    @ParameterizedTest
    @MethodSource("everyNetworkAndSignal")
    void learnsThreeClassesAndDecidesWithoutAllocating(NetworkKind network, Signal signal) {
        Model model = train(signal, "network " + network);
        Decider decider = model.decider();
        for (int kind = 0; kind < 3; kind++) {
            assertThat(Made.decide(model, decider, made.recording(signal, kind)))
                    .containsOnly(Made.NAMES.get(kind));
            assertThat(decider.confidence()).isGreaterThan(Fixed.HALF);
        }
        long[][] rows = made.recording(signal, 1).toArray(long[][]::new);
        assertThat(Allocation.bytes(2, () -> {
                    for (long[] row : rows) {
                        decider.push(row);
                    }
                }))
                .isZero();
    }

    @Test
    void theSameExamplesGiveTheSameBytesAndAnotherSeedOthers() {
        Examples examples = made.examples(Signal.GESTURE);
        byte[] first = Trainer.train(examples, Settings.DEFAULT).model().pack();
        assertThat(Trainer.train(examples, Settings.DEFAULT).model().pack()).isEqualTo(first);
        assertThat(Trainer.train(examples, settings("seed 2")).model().pack()).isNotEqualTo(first);
    }

    @Test
    void aPoseShownALittleDifferentlyIsKnownAndANewOneIsNot() {
        Model model = train(Signal.INSTANT, "");
        List<long[]> inHand = List.of(readings(0.15, 0.15, 0.97, 3, -2, 1));
        assertThat(decide(model, inHand)).containsOnly("a");
        assertThat(decide(model, made.pose(102, 20))).containsOnly("b");
        assertThat(decide(model, made.pose(270, 20))).containsOnly("?");
        assertThat(decide(model, List.of(readings(1, 0, 0, 0, 0, 0)))).containsOnly("?");
        assertThat(decide(model, List.of(readings(0, 0, 9e9, 0, 0, 0)))).containsOnly("?");
        assertThat(decide(train(Signal.INSTANT, "sensitivity 0"), made.pose(270, 20)))
                .doesNotContain("?");
        assertThat(decide(train(Signal.INSTANT, "sensitivity 5"), made.pose(102, 20)))
                .containsOnly("?");
    }

    @Test
    void gesturesFireOnceAtAnySpeedAndRestNever() {
        Model model = train(Signal.GESTURE, "");
        List<long[]> stream = new ArrayList<>(made.pose(0, 3000));
        for (List<long[]> move :
                List.of(made.gesture(1, 0.65), made.gesture(3, 1), made.gesture(2, 1.5), made.gesture(0, 1))) {
            stream.addAll(move);
            stream.addAll(made.pose(0, 200));
        }
        assertThat(decide(model, stream)).containsExactly("b", "?", "c", "a");
    }

    @Test
    void anUntaughtHumIsUnknownAndAnAnomaly() {
        assertThat(decide(train(Signal.WINDOW, ""), made.hum(38, 600))).containsOnly("?");
        Model normal = train(Signal.WINDOW, "task anomaly");
        assertThat(decide(normal, made.hum(14, 600))).containsOnly("normal");
        assertThat(decide(normal, made.hum(38, 600))).containsOnly("anomaly");
    }

    @Test
    void anotherRateIsRefused() {
        Model model = train(Signal.WINDOW, "window 1.5s hop 250ms");
        assertThat(List.of(model.window(), model.hop())).containsExactly(150, 25);
        model.requireRate(Reading.of(104));
        assertThatThrownBy(() -> model.requireRate(Reading.of(50)))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("100 samples a second and this data has 50");
    }

    @Test
    void autoPassesOverOneLayerWhereALineWillNotDo() {
        Random random = new Random(1);
        Examples.Builder board = Examples.builder(List.of("x", "y"));
        for (int row = 0; row < 400; row++) {
            double x = random.nextGaussian();
            double y = random.nextGaussian();
            board.add(x * y > 0 ? "same" : "opposite", readings(x, y));
        }
        Training training = Trainer.train(board.build(), Settings.DEFAULT);
        assertThat(training.model().network()).isIn(NetworkKind.BACKPROP, NetworkKind.KOHONEN);
        assertThat(training.validation().accuracy()).isGreaterThan(Fixed.ratio(93, 100));
        assertThat(training.trials().get(0).accuracy()).isLessThan(Fixed.ratio(70, 100));
    }

    @Test
    void classesThatCannotBeToldApartAreNamed() {
        Examples.Builder examples = Examples.builder(Made.CHANNELS);
        List.of("flat", "level").forEach(label -> made.pose(0, 50).forEach(row -> examples.add(label, row)));
        made.pose(90, 50).forEach(row -> examples.add("upright", row));
        assertThat(Trainer.train(examples.build(), settings("network perceptron"))
                        .advice())
                .containsExactly("`flat` and `level` are confused: add examples, or make them more different.");
    }

    @Test
    void aDeltaRuleThatRunsAwayGivesNoModel() {
        Examples examples = Examples.builder(List.of("x", "y"), List.of("t"))
                .add(null, "25", "100", "1")
                .add(null, "-3", "7.5", "-1")
                .add(null, "40", "80", "1")
                .add(null, "2", "1", "-1")
                .build();
        assertThatThrownBy(() -> Trainer.train(examples, settings("network delta textbook true")))
                .hasMessageContaining("ran away");
        assertThat(Trainer.train(examples, settings("network delta textbook true alpha 0.0001"))
                        .model()
                        .weights())
                .isNotNull();
    }

    @Test
    void oneClassClaimsNoAccuracy() {
        Examples.Builder examples = Examples.builder(Made.CHANNELS);
        made.pose(0, 50).forEach(row -> examples.add("flat", row));
        Training training = Trainer.train(examples.build(), Settings.DEFAULT);
        assertThat(training.validation()).isNull();
        assertThat(training.summary()).endsWith("With one class there is nothing to validate.");
    }

    @Test
    void aQuantityIsLearntInItsOwnUnits() {
        Examples.Builder examples = Examples.builder(List.of("celsius"), List.of("fahrenheit"));
        IntStream.range(0, 100).forEach(i -> examples.add(null, readings(i * 37 % 100, i * 37 % 100 * 1.8 + 32)));
        Decider decider =
                Trainer.train(examples.build(), Settings.DEFAULT).model().decider();
        decider.push(readings(37));
        assertThat((double) decider.output(0) / Reading.ONE).isCloseTo(98.6, within(0.1));
    }

    @ParameterizedTest
    @CsvSource({"1", "2", "3", "4"})
    void aPoseThatComesLateStillGetsItsCluster(String seed) {
        Clusterer clusterer = new Clusterer(settings("grid 1x3 seed " + seed));
        Examples.Builder stream = Examples.builder(Made.CHANNELS);
        Model model = null;
        for (int round = 1; round <= 20; round++) {
            made.pose(round <= 10 ? 0 : round <= 16 ? 90 : 180, 25).forEach(row -> stream.add(null, row));
            model = clusterer.learn(stream.build(), Fixed.ratio(round, 20)).model();
        }
        List<String> labels = new ArrayList<>();
        for (int degrees : new int[] {0, 90, 180}) {
            labels.addAll(
                    decide(model, made.pose(degrees, 50)).stream().distinct().toList());
        }
        assertThat(labels).containsExactlyInAnyOrder("cluster-1", "cluster-2", "cluster-3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "network svm; one of auto, hebb",
                "grid 3by3; such as 10x10",
                "hidden 0; from 1",
                "alpha -1; from 0.000001",
                "window soon; such as 2s",
                "speed 3; no setting 'speed'"
            })
    void aBadSettingNamesItsCure(String words, String cure) {
        assertThatThrownBy(() -> settings(words)).isInstanceOf(Mistake.class).hasMessageContaining(cure);
    }

    private Model train(Signal signal, String more) {
        return Trainer.train(made.examples(signal), settings("signal " + signal + " " + more))
                .model();
    }

    private static List<String> decide(Model model, List<long[]> rows) {
        return Made.decide(model, model.decider(), rows);
    }
}
