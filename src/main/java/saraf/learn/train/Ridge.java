package saraf.learn.train;

import java.util.Arrays;
import java.util.stream.IntStream;
import saraf.fixed.Cholesky;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Wide;

/**
 * Ridge regression from a range of features to a unit for each class: the weights at which the delta rule with weight
 * decay comes to rest. Samples are fewer than features, so it solves {@code (X Xᵀ + λ I) a = t} for a coefficient a
 * sample, and then {@code w = Xᵀ a}. {@code X Xᵀ} is most of the work, and serves every fold.
 */
final class Ridge {
    // λ, as a share of a sample's mean square.
    private static final int DECAY = Cholesky.ONE / 20;

    // Inputs are within ±8 and keep 6 fraction bits, so 8,000 of their products add up in an int.
    private static final int INPUT_BITS = 6;
    private static final int INPUT_STEP = 1 << (Fixed.BITS - INPUT_BITS);

    private final int[] labels;
    private final int classes;
    private final short[][] inputs;
    private final long meanSquare;

    // The lower half of X Xᵀ over the mean square, plus 1 for the bias.
    private final int[][] products;

    Ridge(FeatureSet samples, int from, int to) {
        labels = samples.labels();
        classes = samples.classes();
        inputs = new short[samples.size()][to - from];
        long squares = 0;
        for (int i = 0; i < inputs.length; i++) {
            int[] row = samples.rows()[i];
            for (int k = from; k < to; k++) {
                int value = Fixed.clamp(row[k], Matrix.INPUT_LIMIT);
                inputs[i][k - from] = (short) Math.floorDiv(value + INPUT_STEP / 2, INPUT_STEP);
            }
            squares += dot(inputs[i], inputs[i]);
        }
        // Features that never change must not be magnified without end.
        meanSquare = Math.max(1 << (2 * INPUT_BITS), squares / inputs.length);
        products = new int[inputs.length][];
        Arrays.setAll(products, this::productsOf);
    }

    /** For each class, a coefficient for each of the samples that are learnt from. */
    long[][] solve(int[] learnt) {
        int[][] matrix = new int[learnt.length][];
        for (int i = 0; i < learnt.length; i++) {
            int row = learnt[i];
            matrix[i] = Arrays.stream(learnt, 0, i + 1)
                    .map(column -> product(row, column))
                    .toArray();
            matrix[i][i] += DECAY;
        }
        Cholesky factors = new Cholesky(matrix);
        return IntStream.range(0, classes)
                .mapToObj(c -> factors.solve(Arrays.stream(learnt)
                        .map(i -> labels[i] == c ? Cholesky.ONE : 0)
                        .toArray()))
                .toArray(long[][]::new);
    }

    /** What those coefficients score a sample at for each class, as Q16.16. */
    int[] scores(int sample, int[] learnt, long[][] coefficients) {
        int[] scores = new int[classes];
        for (int c = 0; c < classes; c++) {
            long sum = 0;
            for (int i = 0; i < learnt.length; i++) {
                sum += product(sample, learnt[i]) * coefficients[c][i];
            }
            scores[c] = Fixed.saturate(sum >> (2 * Cholesky.BITS - Fixed.BITS));
        }
        return scores;
    }

    /** From one class's coefficients for all samples, its Q32.32 weight for each feature, and last its bias. */
    long[] weights(long[] coefficients) {
        int width = inputs[0].length;
        long[] weights = new long[width + 1];
        for (int i = 0; i < inputs.length; i++) {
            long coefficient = coefficients[i] << (Wide.BITS - Cholesky.BITS);
            for (int k = 0; k < width; k++) {
                weights[k] += coefficient * inputs[i][k];
            }
            weights[width] += coefficient;
        }
        for (int k = 0; k < width; k++) {
            weights[k] = Wide.divide(weights[k], meanSquare >> INPUT_BITS);
        }
        return weights;
    }

    private int[] productsOf(int i) {
        int[] row = new int[i + 1];
        for (int j = 0; j <= i; j++) {
            row[j] = (int) ((long) dot(inputs[i], inputs[j]) * Cholesky.ONE / meanSquare) + Cholesky.ONE;
        }
        return row;
    }

    private int product(int a, int b) {
        return products[Math.max(a, b)][Math.min(a, b)];
    }

    private static int dot(short[] a, short[] b) {
        int sum = 0;
        for (int k = 0; k < a.length; k++) {
            sum += a[k] * b[k];
        }
        return sum;
    }
}
