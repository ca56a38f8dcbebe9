package saraf.fixed;

/**
 * Solves {@code A x = b} for a symmetric, positive definite A, by factoring it as {@code L Lᵀ}. All numbers have
 * {@link #BITS} fraction bits. Nothing overflows while A's trace is under 2^16 and the length of x under 2^11.
 */
public final class Cholesky {
    public static final int BITS = 20;
    public static final int ONE = 1 << BITS;

    private final int[][] lower;

    /** Row i of {@code matrix} holds A's entries from column 0 to column i. */
    public Cholesky(int[][] matrix) {
        lower = new int[matrix.length][];
        for (int i = 0; i < lower.length; i++) {
            int[] row = new int[i + 1];
            for (int j = 0; j < i; j++) {
                row[j] = quotient(((long) matrix[i][j] << BITS) - dot(row, lower[j], j), lower[j][j]);
            }
            row[i] = (int) Wide.sqrt(Math.max(1, ((long) matrix[i][i] << BITS) - dot(row, row, i)));
            lower[i] = row;
        }
    }

    public long[] solve(int[] b) {
        int size = lower.length;
        int[] y = new int[size];
        for (int i = 0; i < size; i++) {
            y[i] = quotient(((long) b[i] << BITS) - dot(lower[i], y, i), lower[i][i]);
        }
        long[] x = new long[size];
        long[] known = new long[size];
        for (int i = size - 1; i >= 0; i--) {
            x[i] = Wide.divide(((long) y[i] << BITS) - known[i], lower[i][i]);
            for (int j = 0; j < i; j++) {
                known[j] += lower[i][j] * x[i];
            }
        }
        return x;
    }

    private static int quotient(long product, int pivot) {
        return Fixed.saturate(Wide.divide(product, pivot));
    }

    private static long dot(int[] a, int[] b, int count) {
        long sum = 0;
        for (int k = 0; k < count; k++) {
            sum += (long) a[k] * b[k];
        }
        return sum;
    }
}
