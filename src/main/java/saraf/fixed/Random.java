package saraf.fixed;

/** Seeded random numbers (SplitMix64) that are the same on every machine and JDK. */
public final class Random {
    private long state;

    public Random(long seed) {
        state = seed;
    }

    public long next() {
        state += 0x9E3779B97F4A7C15L;
        return mix(state);
    }

    /** Scrambles a number, so that each of its bits sways every bit of the result. */
    public static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** From 0 up to, but not including, a positive {@code bound}. */
    public int below(int bound) {
        return (int) (((next() >>> 32) * bound) >>> 32);
    }

    /** Evenly from {@code -size} to {@code size}, which is under 2^30. */
    public int within(int size) {
        return below(2 * size + 1) - size;
    }

    /**
     * A stratified sample of the indices below {@code size}: one from each of {@code count} equal parts, in order, and
     * always the same. A fixed stride would see only one phase of data that repeats. Indices recur if count is larger.
     */
    public static int[] stratified(int size, int count) {
        Random random = new Random(size);
        int[] indices = new int[count];
        for (int k = 0; k < count; k++) {
            int from = (int) ((long) k * size / count);
            int to = (int) ((k + 1L) * size / count);
            indices[k] = from + random.below(Math.max(1, to - from));
        }
        return indices;
    }

    public void shuffle(int[] values) {
        for (int i = values.length - 1; i > 0; i--) {
            int other = below(i + 1);
            int kept = values[i];
            values[i] = values[other];
            values[other] = kept;
        }
    }
}
