package saraf.fixed;

import java.util.stream.IntStream;

/** Percentiles by the nearest rank. Allocates. */
public final class Percentile {
    private Percentile() {}

    /** The value that lies {@code percent} of the way up the sorted values; 0 if there are none. */
    public static int of(IntStream values, int percent) {
        int[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[((sorted.length - 1) * percent + 50) / 100];
    }

    /** Of an even number of values, the higher of the middle two. */
    public static int median(IntStream values) {
        return of(values, 50);
    }
}
