package saraf.fixed;

import java.util.Arrays;

/**
 * Points that are measured against an input and moved towards it: the units of a map.
 *
 * <p>Inputs are Q16.16 and saturate at ±{@link Matrix#INPUT_LIMIT}. Points have 24 fraction bits and stay in that
 * range. Differences are rounded to 10 fraction bits. Nothing allocates, and a codebook serves one thread.
 */
public final class Codebook {
    private static final int EXTRA_BITS = 8;
    private static final int DIFFERENCE_BITS = 10;
    private static final int ROUNDING = 1 << (Fixed.BITS + EXTRA_BITS - DIFFERENCE_BITS - 1);

    private final int inputs;
    private final int[][] w; // a row per input, so that loops run along the units
    private final int[] x;
    private final int[] squares;
    private final int drop;

    public Codebook(int units, int inputs) {
        this.inputs = inputs;
        x = new int[Kernels.padded(inputs)];
        w = new int[x.length][units];
        squares = new int[units];
        drop = Kernels.headroom(inputs);
    }

    public int units() {
        return squares.length;
    }

    public int inputs() {
        return inputs;
    }

    public int get(int unit, int input) {
        return (w[input][unit] + (1 << (EXTRA_BITS - 1))) >> EXTRA_BITS;
    }

    /** A unit's whole point. Allocates. */
    public int[] get(int unit) {
        int[] point = new int[inputs];
        Arrays.setAll(point, i -> get(unit, i));
        return point;
    }

    /** Every unit's point. Allocates. */
    public int[][] toArray() {
        int[][] points = new int[units()][];
        Arrays.setAll(points, this::get);
        return points;
    }

    public void set(int unit, int[] point) {
        for (int i = 0; i < inputs; i++) {
            w[i][unit] = widen(point[i]);
        }
    }

    /**
     * Measures every unit against an input, and gives the first of the nearest. The other methods refer to that input.
     */
    public int measure(int[] input) {
        for (int i = 0; i < inputs; i++) {
            x[i] = widen(input[i]) + ROUNDING;
        }
        Arrays.fill(squares, 0);
        for (int first = 0; first < w.length; first += Kernels.ROWS) {
            Kernels.addSquares(w, x, first, drop, squares);
        }
        int nearest = 0;
        int least = Integer.MAX_VALUE;
        for (int unit = 0; unit < squares.length; unit++) {
            if (squares[unit] < least) {
                least = squares[unit];
                nearest = unit;
            }
        }
        return nearest;
    }

    /** The square of a unit's distance, as Q32.32. */
    public long square(int unit) {
        return (long) squares[unit] << (Wide.BITS - 2 * DIFFERENCE_BITS + drop);
    }

    /** The same with 20 fraction bits, so that the squares of a whole table can be added up. */
    public long coarseSquare(int unit) {
        return (long) squares[unit] << drop;
    }

    /** A unit's distance. */
    public int distance(int unit) {
        return (int) Wide.sqrt(square(unit));
    }

    /** Moves each unit from {@code from} up to {@code to} by its share, from 0 to 1, of the way to the input. */
    public void pull(int[] shares, int from, int to) {
        for (int first = 0; first < w.length; first += Kernels.ROWS) {
            Kernels.pull(w, x, first, shares, from, to);
        }
    }

    /** Moves one unit by a share, from -1 to 1, of the way to the input. A negative share pushes it away. */
    public void move(int unit, int share) {
        for (int i = 0; i < inputs; i++) {
            int moved = w[i][unit] + Fixed.multiply(x[i] - ROUNDING - w[i][unit], share);
            w[i][unit] = Fixed.clamp(moved, Matrix.INPUT_LIMIT << EXTRA_BITS);
        }
    }

    private static int widen(int value) {
        return Fixed.clamp(value, Matrix.INPUT_LIMIT) << EXTRA_BITS;
    }
}
