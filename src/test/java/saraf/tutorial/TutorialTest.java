package saraf.tutorial;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.cli.Ran.saraf;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TutorialTest {
    private static <T> List<T> steps(Tutorial lesson, Class<T> kind) {
        return lesson.steps().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | w = (2, 2), b = 2. The input (-1, -1) gives net -2 and so output -1
            perceptron        | Pass 10 is the first without a change, so it stops with w = (2, 3), b = -4
            perceptron        | That took 2 passes, and gave w = (1, 1), b = -1
            perceptron        | 3 (-1, -1) -1 3 1 (1, 1) -1 (0, 0) 0
            delta             | w = (0.2885, 0.2571), b = -0.3178
            backprop          | h1 → y 0.4 0.01637 0.41637
            backprop          | the last digit can differ from a calculator's
            heteroassociative | (2, 0) (1, 0) (0, 1) (0, 2)
            heteroassociative | (1, 1, 0, 0) (0, 1) (1, 1) (0, 1)
            bam               | b → a (1, 1, 1, -1, -1, -1) (1, -1, 1, -1) -24
            kohonen           | (0.0083, 0.025, 0.5823, 0.9958) (0.9917, 0.4135, 0.0291, 0.0125)
            """)
    void printsTheWorkedResult(String network, String result) {
        assertThat(saraf("lesson", network).succeeded().replaceAll("\\s+", " ")).contains(result);
    }

    @ParameterizedTest
    @EnumSource(names = {"HETEROASSOCIATIVE", "BAM"})
    void aMemoryRepairsEveryLetter(Tutorial lesson) {
        assertThat(steps(lesson, Step.Picture.class)).hasSize(3).allSatisfy(picture -> {
            List<String[]> rows = picture.lines().stream()
                    .skip(1)
                    .map(line -> line.split(" {5}"))
                    .toList();
            assertThat(rows).hasSize(5).allMatch(row -> row[2].equals(row[0])).anyMatch(row -> !row[1].equals(row[0]));
        });
    }

    @Test
    void backpropagationEndsUpRightOnXor() {
        List<Step.Row> rows = steps(Tutorial.BACKPROP, Step.Row.class);
        assertThat(rows.get(rows.size() - 1).cells().stream().skip(1))
                .map(cell -> Math.round(10 * Double.parseDouble(cell)))
                .containsExactly(0L, 10L, 10L, 0L);
    }

    @Test
    void eachRowCarriesItsBoundaryAndThePlotShadesTheRightSide() {
        Plane plane = steps(Tutorial.HEBB, Step.Row.class).get(3).plane();
        assertThat(List.of(plane.w1(), plane.w2(), plane.bias())).containsOnly(2.0);
        assertThat(plane.points()).extracting(Plane.Point::on).containsExactly(false, true, true, true);
        assertThat(String.join("\n", plane.plot().lines())).contains(" O ").containsPattern("(?s)(:X:.*){3}");
    }

    @Test
    void backpropagationShowsItsWeightsFirstAndShadesXor() {
        assertThat(steps(Tutorial.BACKPROP, Step.Row.class).get(0).cells()).containsExactly("x1", "0.6", "-0.3");
        List<String> shade = steps(Tutorial.BACKPROP, Step.Region.class).get(0).shade();
        int near = shade.size() / 4;
        int far = 3 * near;
        assertThat(List.of(
                        shade.get(far).charAt(near),
                        shade.get(near).charAt(near),
                        shade.get(far).charAt(far),
                        shade.get(near).charAt(far)))
                .containsExactly(' ', '#', '#', ' ');
    }

    @Test
    void anUnknownNameListsTheLessons() {
        assertThat(saraf("lesson cnn").refused()).contains("choose one of hebb, perceptron");
    }
}
