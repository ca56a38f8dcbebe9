package saraf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.cli.Ran.saraf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeworkTest extends Commands {
    private static final String AND = "x1,x2,t\n1,1,1\n1,0,-1\n0,1,-1\n0,0,-1\n";
    private static final String AND_BINARY = AND.replace("-1", "0");
    private static final String OR = "x1,x2,t\n-1,-1,-1\n-1,1,1\n1,-1,1\n1,1,1\n";
    private static final String XOR = "x1,x2,t\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n";
    private static final String PAIRS = "s1,s2,s3,s4,t1,t2\n1,0,0,0,1,0\n1,1,0,0,1,0\n0,0,0,1,0,1\n0,0,1,1,0,1\n";
    private static final String BAM =
            "a1,a2,a3,a4,a5,a6,b1,b2,b3,b4\n1,-1,1,-1,1,-1,1,1,-1,-1\n1,1,1,-1,-1,-1,1,-1,1,-1\n";
    private static final String VECTORS = "x1,x2,x3,x4\n1,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,1\n";

    private static String squeezed(String text) {
        return text.replaceAll("\\s+", " ");
    }

    private String trace(String table, String options) throws IOException {
        return squeezed(train(file(table), "--trace --network " + options));
    }

    private String recall(String table, String options) throws IOException {
        return squeezed(
                saraf("predict", model(), file(table), "--trace " + options).succeeded());
    }

    @Test
    void startsFromGivenWeightsWithoutABias() throws IOException {
        assertThat(trace("x1,x2,t\n1,1,1\n1,0,-1\n", "delta --weights -0.1,0.3 --no-bias --epochs 1"))
                .contains("1 (1, 1) 1 0.2 0.2 (0.08, 0.08) (-0.02, 0.38)", "(-0.098, 0) (-0.118, 0.38)")
                .doesNotContain("Δb");
        assertThat(show()).containsEntry("bias", List.of(0));
    }

    @Test
    void backpropagatesOneStepFromWeightsWhoseNumberGivesTheHiddenLayer() throws IOException {
        assertThat(trace(
                        "x1,x2,t\n0,1,1\n",
                        "backprop --alpha 0.25 --epochs 1 --weights 0.6,-0.3,-0.1,0.4,0.3,0.5,0.4,0.1,-0.2"))
                .contains("h1 0.2 0.5498 0.01178", "h1 0.01637 0.41637 h2 0.02116 0.12116 bias 0.02977 -0.17023");
    }

    @Test
    void aBackpropagationWithoutBiasesNeverGrowsOne() throws IOException {
        trace(XOR, "backprop --no-bias --hidden 2 --epochs 50");
        assertThat(squeezed(saraf("show", model()).succeeded()))
                .contains("bias 0 0 ")
                .endsWith("bias 0 ");
    }

    @Test
    void startsAMapFromAFileOfWeights() throws IOException {
        Path weights = file("\ufeffx1 x2 x3 x4\r\n(0.2, 0.6, 0.5, 0.9)\r\n(0.8, 0.4, 0.7, 0.3)\r\n");
        assertThat(squeezed(saraf(
                                "train",
                                file(VECTORS),
                                "--network kohonen --alpha 0.6 --epochs 1 --trace --weights",
                                weights)
                        .succeeded()))
                .contains("1 0.032 0.096 0.68 0.984 2 0.968 0.304 0.112 0.048");
    }

    @Test
    void showsTheNeighboursThatMoveWithTheWinner() throws IOException {
        assertThat(trace(
                        "x1\n20\n",
                        "kohonen --weights 0,10,16 --alpha 0.5 --radius 1 --neighbourhood bubble --epochs 1"))
                .contains("(400, 100, 16) 3 2 18 and 2 5 15 The weights");
    }

    @Test
    void goesOnFromTheTableThatShowPrints() throws IOException {
        trace(PAIRS, "heteroassociative");
        String shown = saraf("show", model()).succeeded();
        saraf(
                        "train",
                        file(PAIRS),
                        "--network heteroassociative -o",
                        model(),
                        "--weights",
                        file(shown.substring(shown.indexOf("weights"))))
                .succeeded();
        assertThat(show())
                .containsEntry("weights", List.of(List.of(4, 0), List.of(2, 0), List.of(0, 2), List.of(0, 4)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hebb --weights 1,2            | has 2 numbers, and this network needs 3: give 2 rows of 1 and a row for the bias
            kohonen --weights 1,2,3       | needs 4: give 2 for each of 2 units
            hebb --weights 1,x,3          | --weights cannot be '1,x,3'
            hebb --weights 1,2.2.2,3      | a weight cannot be '2.2.2'
            kohonen --weights 0,1;0,3     | may have decimal commas
            hebb --weights 1,2,1e6        | up to ±32000
            hebb --trace-passes 3-1       | --trace-passes cannot be '3-1'
            """)
    void refusesWhatDoesNotFit(String options, String message) throws IOException {
        assertThat(saraf("train", file(AND), "--trace --network " + options).refused())
                .contains(message);
    }

    @Test
    void theDeltaRuleKeepsTargetsOfZeroAndDecidesAtAHalf() throws IOException {
        assertThat(trace(AND_BINARY, "delta"))
                .contains("1 (1, 0) 0 0.2 0.2 (-0.02, 0)", "4 of 4 rows come out right.")
                .doesNotContain("Changed");
        assertThat(labels(AND_BINARY)).containsExactly("1", "0", "0", "0");
    }

    @Test
    void aLoneRowKeepsItsTarget() throws IOException {
        assertThat(trace("x1,x2,t\n1,1,-1\n", "hebb"))
                .contains("(-1, -1) -1 (-1, -1) -1", "1 of 1 row comes out right");
        assertThat(trace("x1,x2,t\n1,1,0.5\n", "delta --epochs 1"))
                .contains("(0.05, 0.05)", "0 of 1 row comes out right, to within 0.05");
    }

    @Test
    void saysWhichTargetsItChanged() throws IOException {
        assertThat(trace(AND_BINARY, "perceptron")).contains("can take: 0 → -1. pass");
        assertThat(train(file(OR), "--network backprop --textbook --epochs 1")).contains("can take: -1 → 0.");
        assertThat(trace("x1,t\n1,2\n2,5\n3,7\n", "delta --epochs 1")).contains("2 → (1, -1, -1)", "with --targets");
    }

    @Test
    void endsWithHowManyRowsAreRight() throws IOException {
        assertThat(saraf("train", file(AND), "--network hebb --trace").succeeded())
                .endsWith("3 of 4 rows come out right. Wrong: row 1.\n")
                .doesNotContain("Settled");
    }

    @Test
    void takesAColumnOfOnesForTheBias() throws IOException {
        String table = "x1,x2,Bias,t\n-1,-1,1,-1\n-1,1,1,1\n1,-1,1,1\n1,1,1,1\n";
        assertThat(trace(table, "hebb")).contains("Inputs: x1, x2.", "'Bias' for the bias");
        assertThat(show())
                .containsEntry("weights", List.of(List.of(2), List.of(2)))
                .containsEntry("bias", List.of(2));
        assertThat(labels(table)).containsExactly("-1", "1", "1", "1");
    }

    @Test
    void neverTrainsOnItsAnswers() throws IOException {
        assertThat(trace(PAIRS, "heteroassociative")).contains("Inputs: s1, s2, s3, s4. Took t1, t2 for the targets");
        assertThat(saraf("train", file(VECTORS), "--network hebb --trace").refused())
                .contains("--label", "--targets");
    }

    @Test
    void printsOnlyTheFirstAndLastPassesOfALongRun() throws IOException {
        String text = train(file(XOR), "--network backprop --trace");
        assertThat(text)
                .contains("Passes 2 to 9999 are left out", "4 of 4 rows")
                .hasSizeLessThan(12_000);
        assertThat(text.lines().filter(line -> line.startsWith(" "))).allMatch(line -> line.length() < 100);
        assertThat(trace(AND, "perceptron --theta 0.2")).contains("5 (1, 1)").doesNotContain("left out");
        assertThat(trace(AND, "perceptron --theta 0.2 --trace-passes 2-3,last"))
                .contains("Pass 1 is left out", "3 (1, 1)", "Passes 4 to 9 are", "10 (1, 1)");
    }

    @Test
    void tracesTheTestStep() throws IOException {
        trace(OR, "hebb");
        assertThat(recall(OR, "")).startsWith("Row 1: (-1, -1) net = 2 + (-1)(2) + (-1)(2) = -2, so y = -1 Answer: -1");
        trace(VECTORS, "kohonen --alpha 0.6 --epochs 1 --weights 0.2,0.6,0.5,0.9,0.8,0.4,0.7,0.3");
        assertThat(recall(VECTORS, "")).contains("distances² = (2.38, 0.11), so unit 2 wins Answer: cluster-2");
    }

    @Test
    void tracesAMemorysRecallBothWays() throws IOException {
        trace(PAIRS, "heteroassociative");
        assertThat(recall("0,1,0,0\n", "")).contains("net = (0)(2) + (1)(1) + (0)(0) + (0)(0) = 1, so t1 = 1");
        trace(BAM, "bam");
        assertThat(recall("-1,1,1,-1,-1,-1\n", ""))
                .contains("b = (1, -1, 1, -1), energy -16", "a = (1, 1, 1, -1, -1, -1), energy -24: no change");
        assertThat(recall("1,1,-1,-1\n", "--reverse")).endsWith("no change Answer: (1, -1, 1, -1, 1, -1) ");
    }

    @Test
    void theManualsExercisesPrintWhatItSays() throws IOException {
        trace(AND, "hebb");
        String manual = Files.readString(Path.of("docs/homework.md"));
        String printed = saraf("train", file(AND), "--network hebb --trace").succeeded()
                + saraf("predict", model(), file(AND), "--trace").succeeded();
        assertThat(Stream.of(manual.split("```text\n")).skip(1).flatMap(block -> block.split("```")[0].lines()))
                .isNotEmpty()
                .allMatch(printed::contains);
    }
}
