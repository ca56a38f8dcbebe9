package saraf.learn.som;

import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import saraf.Limits;
import saraf.Mistake;
import saraf.fixed.Fixed;
import saraf.fixed.Wide;
import saraf.network.Kohonen;

/**
 * What the user chose for a map. What is empty is left to the defaults.
 *
 * @param rows 0 if the grid is left open, as is {@code columns}
 * @param alpha the first gain, as Q32.32
 * @param mu what the gain is multiplied by at each step, as Q32.32
 * @param radius the neighbourhood's first radius, in units
 */
public record SomOptions(
        int rows,
        int columns,
        OptionalLong alpha,
        OptionalLong mu,
        OptionalInt radius,
        Kohonen.Window window,
        OptionalInt epochs) {
    /** These options, with this grid if it was left open. */
    public SomOptions orGrid(int usualRows, int usualColumns) {
        return rows > 0 ? this : new SomOptions(usualRows, usualColumns, alpha, mu, radius, window, epochs);
    }

    public int units() {
        return rows * columns;
    }

    /** The weights in a map of so many inputs; a {@link Mistake} if that is over the limit. */
    public long weights(int inputs) {
        Limits.check((long) units() * inputs, Limits.WEIGHTS, "weights", "use a smaller grid");
        return (long) units() * inputs;
    }

    /** A map whose units start at the points that a function gives for them, in order. */
    public Kohonen map(int inputs, IntFunction<int[]> start) {
        weights(inputs);
        return Kohonen.of(rows, IntStream.range(0, units()).mapToObj(start).toArray(int[][]::new));
    }

    /** By default 1. */
    public int firstGain() {
        return Math.max(1, Fixed.fromWide(Math.min(Wide.ONE, alpha.orElse(Wide.ONE))));
    }
}
