package saraf.device.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.fixed.Reading;
import saraf.learn.Settings;

class ExampleBudgetTest {
    private static final InputSpec INSTANT = InputSpec.of(List.of("x"), Reading.of(100), Settings.DEFAULT);

    private static Lesson lesson(ExampleBudget budget, String label, int pieces, int samples) {
        LessonBuffer buffer = new LessonBuffer(label, budget);
        long[] sample = new long[budget.spec().width()];
        for (int row = 0; row < pieces * samples; row++) {
            Arrays.fill(sample, row);
            buffer.add(sample);
            if (row % samples == samples - 1) {
                buffer.gap();
            }
        }
        return buffer.lesson();
    }

    private static InputSpec motion(int rate, String signal) {
        return InputSpec.of(
                List.of("a", "b", "c", "d", "e", "f"), Reading.of(rate), Settings.DEFAULT.with("signal", signal));
    }

    @Test
    void anEndlessLessonKeepsAnEvenSampleOfItselfAndSaysSo() {
        ExampleBudget budget = new ExampleBudget(INSTANT, 4, 100);
        Lesson lesson = lesson(budget, "a", 1, 32);
        assertThat(lesson.pieces()).extracting(piece -> piece[0]).containsExactly(0L, 8L, 16L, 24L);
        assertThat(budget.notes(List.of(lesson))).singleElement().asString().contains("keeps 4 of 32 samples of 'a'");
    }

    @Test
    void roomIsMadeInTheLargestLessonOfTheLargestClass() {
        ExampleBudget budget = new ExampleBudget(INSTANT, 100, 1000);
        List<Lesson> lessons = List.of(
                lesson(budget, "a", 1, 2),
                lesson(budget, "a", 1, 60),
                lesson(budget, "b", 1, 30),
                lesson(budget, "c", 1, 20));
        assertThat(budget.fit(lessons)).extracting(Lesson::values).containsExactly(2, 48, 30, 20);
    }

    @Test
    void longFastWindowsLoseNoClass() {
        ExampleBudget budget = ExampleBudget.of(motion(400, "window"));
        List<Lesson> lessons = new ArrayList<>();
        for (String label : List.of("a", "b", "c", "d", "e")) {
            lessons.add(lesson(budget, label, 1, 30 * 400));
            lessons = new ArrayList<>(budget.fit(lessons));
        }
        assertThat(lessons).extracting(Lesson::label).containsExactly("a", "b", "c", "d", "e");
        assertThat(lessons)
                .allSatisfy(lesson -> assertThat(budget.spec().count(lesson)).isBetween(40, 50));
    }

    @ParameterizedTest
    @ValueSource(strings = {"instant", "window", "gesture"})
    void whateverIsTaughtFitsKeepsEveryClassAndIsNotThinnedTwice(String signal) {
        Random random = new Random(1);
        ExampleBudget budget = ExampleBudget.of(motion(100, signal));
        List<Lesson> lessons = new ArrayList<>();
        Set<String> taught = new HashSet<>();
        for (int turn = 0; turn < 400; turn++) {
            String label = "class " + random.nextInt(1 + turn / 20);
            taught.add(label);
            lessons.add(lesson(budget, label, 1 + random.nextInt(4), 200 + random.nextInt(400)));
            lessons = new ArrayList<>(budget.fit(lessons));
            assertThat(lessons.stream().mapToInt(Lesson::values).sum()).isLessThanOrEqualTo(budget.values());
            assertThat(lessons.stream()
                            .mapToInt(lesson -> lesson.pieces().size())
                            .sum())
                    .isLessThanOrEqualTo(budget.pieces());
            assertThat(lessons.stream()
                            .filter(lesson -> budget.spec().count(lesson) > 0)
                            .map(Lesson::label)
                            .distinct())
                    .containsExactlyInAnyOrderElementsOf(taught);
            assertThat(budget.fit(lessons)).isEqualTo(lessons);
        }
    }
}
