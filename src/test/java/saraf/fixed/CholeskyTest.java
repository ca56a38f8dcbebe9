package saraf.fixed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Solving symmetric systems in fixed point. */
class CholeskyTest {
    private static final int ONE = Cholesky.ONE;

    @Test
    void aSmallSystemIsSolvedExactly() {
        Cholesky factors = new Cholesky(new int[][] {{4 * ONE}, {2 * ONE, 10 * ONE}, {-2 * ONE, 2 * ONE, 6 * ONE}});
        assertThat(factors.solve(new int[] {-6 * ONE, -12 * ONE, 12 * ONE})).containsExactly(ONE, -2L * ONE, 3L * ONE);
    }

    /** Every row is the same but for a small diagonal, as where one example was given many times. */
    @Test
    void aLargeSystemThatIsNearlySingularStaysAccurate() {
        int size = 400;
        int[][] matrix = new int[size][];
        for (int i = 0; i < size; i++) {
            matrix[i] = new int[i + 1];
            Arrays.fill(matrix[i], 2 * ONE);
            matrix[i][i] += ONE / 16;
        }
        int[] b = IntStream.range(0, size).map(i -> i % 2 == 0 ? ONE : -ONE).toArray();
        double[] x = Arrays.stream(new Cholesky(matrix).solve(b))
                .mapToDouble(v -> (double) v / ONE)
                .toArray();
        assertThat(x)
                .containsExactly(
                        Arrays.stream(b).mapToDouble(v -> 16.0 * v / ONE).toArray(), within(0.01));
    }
}
