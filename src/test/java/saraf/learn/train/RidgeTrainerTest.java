package saraf.learn.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static saraf.Decimals.fixed;
import static saraf.Decimals.ofFixed;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.Progress;
import saraf.fixed.Curves;

/** Ridge regression, and the weighing of views. */
class RidgeTrainerTest {
    /** With λ = 0.05, inputs of ±1 give a weight of 1 / 2.05 and a bias of 1 / 2.05. */
    @Test
    void theWeightsAreThoseOfTheFormula() {
        FeatureSet samples = samples(new int[][] {fixed(1), fixed(-1)});
        RidgeTrainer trainer = new RidgeTrainer(samples, new int[] {1}, new int[] {-1, -1}, Progress.NONE);
        assertThat(ofFixed(trainer.scorer().scores(fixed(0.5))))
                .containsExactly(new double[] {1.5 / 2.05, 0.5 / 2.05}, within(0.001));
    }

    /** More than a thousand samples are learnt in groups. */
    @ParameterizedTest
    @ValueSource(ints = {30, 1100})
    void aViewOfNoiseIsLeftOut(int count) {
        Random random = new Random(1);
        int[][] rows =
                IntStream.range(0, count).mapToObj(i -> row(i % 2, random)).toArray(int[][]::new);
        int[] folds = IntStream.range(0, count).map(i -> 3 * i / count).toArray();
        RidgeTrainer trainer = new RidgeTrainer(samples(rows), new int[] {40, 44}, folds, Progress.NONE);
        assertThat(IntStream.range(0, count)).allMatch(i -> trainer.heldOut(i) == i % 2);
        for (int i = 0; i < 20; i++) {
            int[] scores = trainer.scorer().scores(row(i % 2, random));
            assertThat(Curves.argmax(scores)).isEqualTo(i % 2);
            assertThat(ofFixed(scores)[i % 2]).isCloseTo(1, within(0.1));
        }
    }

    private static int[] row(int label, Random random) {
        return fixed(IntStream.range(0, 44)
                .mapToDouble(k -> k < 40 ? random.nextGaussian() : 2 * label - 1 + 0.1 * random.nextGaussian())
                .toArray());
    }

    private static FeatureSet samples(int[][] rows) {
        int count = rows.length;
        int[] labels = IntStream.range(0, count).map(i -> i % 2).toArray();
        return new FeatureSet(
                rows, labels, new int[count], new int[count], new boolean[count], List.of("a", "b"), true);
    }
}
