package saraf.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.Decimals.readings;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.learn.model.NetworkKind;
import saraf.learn.model.Signal;

/** What training makes of knowing which rows were taught in one press. */
class LessonsTest {
    private final Examples.Builder examples = Examples.builder(Made.CHANNELS).rate(Reading.of(100));
    private final Made made = new Made(1);
    private int lessons;

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 2, -4})
    void aSecondLessonThatShowsAnotherClassIsNamed(double degrees) {
        Training training = threePosesThen("side", degrees);
        assertThat(training.advice().get(0)).startsWith("Lesson 4 (`side`) contradicts lesson 1 (`flat`)");
        assertThat(training.validation().balancedAccuracy()).isLessThan(Fixed.ratio(70, 100));
        assertThat(training.validation().count(1, 0)).isGreaterThanOrEqualTo(60);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 2, -4})
    void soIsTheOnlyLessonOfANewClassAndItsNoiseWinsNothing(double degrees) {
        Training training = threePosesThen("level", degrees);
        assertThat(training.advice().get(0)).startsWith("Lesson 4 (`level`) contradicts lesson 1 (`flat`)");
        assertThat(training.validation().balancedAccuracy()).isEqualTo(Fixed.HALF);
        assertThat(training.model().network()).isEqualTo(NetworkKind.PERCEPTRON);
    }

    @Test
    void aSmallDifferenceThatIsShownTwiceIsReal() {
        for (double slip : new double[] {0, 0.3}) {
            teach("level", made.pose(4 + slip, 60));
            teach("flat", made.pose(slip, 60));
            teach("side", made.pose(90 + slip, 60));
        }
        Training training = Trainer.train(examples.build(), Settings.DEFAULT);
        assertThat(training.advice()).isEmpty();
        assertThat(training.summary().get(2)).startsWith("Validated accuracy 100% on held-out lessons,");
    }

    @ParameterizedTest
    @EnumSource(names = {"WINDOW", "GESTURE"})
    void aMotionTaughtUnderTheWrongLabelIsNamed(Signal signal) {
        Settings settings = Made.settings("signal " + signal);
        IntStream.range(0, 9).forEach(i -> teach(Made.NAMES.get(i % 3), made.recording(signal, i % 3)));
        assertThat(Trainer.train(examples.build(), settings).advice()).noneMatch(line -> line.startsWith("Lesson"));
        teach("b", made.recording(signal, 0));
        assertThat(Trainer.train(examples.build(), settings).advice().get(0))
                .matches("Lesson 10 \\(`b`\\) contradicts lesson [147] \\(`a`\\).*");
    }

    @Test
    void lessonsOnBothSidesOfAnotherClassAreBothLearnt() {
        Random random = new Random(1);
        Examples.Builder room = Examples.builder(List.of("celsius"));
        for (int celsius : new int[] {20, 5, 21, 35}) {
            room.lesson("at " + celsius);
            IntStream.range(0, 50)
                    .forEach(row -> room.add(
                            celsius / 10 == 2 ? "fine" : "wrong", readings(celsius + random.nextGaussian() / 5)));
        }
        Training training = Trainer.train(room.build(), Settings.DEFAULT);
        assertThat(Made.decide(
                        training.model(), training.model().decider(), List.of(readings(5), readings(20), readings(35))))
                .containsExactly("wrong", "fine", "wrong");
        assertThat(training.advice()).noneMatch(line -> line.startsWith("Lesson"));
    }

    private Training threePosesThen(String label, double degrees) {
        teach("flat", made.pose(0, 60));
        teach("side", made.pose(90, 60));
        teach("over", made.pose(180, 60));
        teach(label, made.pose(degrees, 60));
        return Trainer.train(examples.build(), Made.settings("signal instant"));
    }

    private void teach(String label, List<long[]> rows) {
        examples.lesson(Integer.toString(++lessons));
        if (rows.size() > 60) {
            examples.recording("");
        }
        rows.forEach(row -> examples.add(label, row));
    }
}
