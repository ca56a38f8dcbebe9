package saraf.signal;

import java.util.List;
import java.util.stream.IntStream;
import saraf.fixed.Wide;

/**
 * Measures how large readings are, from zero, for each group of channels: a three-axis vector, or a channel alone. A
 * change of unit changes these levels, whatever the sensor was doing. Allocates nothing, and serves one thread.
 */
public final class Levels {
    private final Scaler scaler;
    private final int[] starts;
    private long offset;

    /** The scaler is the one that segments went through. */
    public Levels(List<String> channels, Scaler scaler) {
        this.scaler = scaler;
        starts = groups(channels);
    }

    /** The first channel of each group, and then the number of channels. */
    public static int[] groups(List<String> channels) {
        int[] vectors = Axes.find(channels);
        return IntStream.rangeClosed(0, channels.size())
                .filter(c -> IntStream.of(vectors).noneMatch(x -> c == x + 1 || c == x + 2))
                .toArray();
    }

    public int count() {
        return starts.length - 1;
    }

    /** A group's first channel. It ends where the next group starts. */
    public int start(int group) {
        return starts[group];
    }

    /** The length of a group's vector in one sample, as a reading. */
    public long of(long[] sample, int group) {
        offset = 0;
        for (int c = starts[group]; c < starts[group + 1]; c++) {
            offset = hypotenuse(offset, Math.abs(sample[c]));
        }
        return offset;
    }

    /** The usual length of a group's vector in a segment, as a reading. */
    public long of(Segment segment, int group) {
        offset = 0;
        long swing = 0;
        for (int c = starts[group]; c < starts[group + 1]; c++) {
            int[] values = segment.channels()[c];
            int end = segment.from() + segment.length();
            long sum = 0;
            for (int t = segment.from(); t < end; t++) {
                sum += values[t];
            }
            int mean = (int) (sum / segment.length());
            long deviations = 0;
            for (int t = segment.from(); t < end; t++) {
                deviations += Math.abs((long) values[t] - mean);
            }
            int deviation = (int) (deviations / segment.length());
            offset = hypotenuse(offset, Math.abs(scaler.restore(c, mean)));
            swing = hypotenuse(swing, Wide.add(scaler.restore(c, deviation), -scaler.restore(c, 0)));
        }
        return hypotenuse(offset, swing);
    }

    /** The part of the level last measured that is constant, as gravity is. */
    public long offset() {
        return offset;
    }

    /** Within 3%, and without the squares, which would overflow. */
    private static long hypotenuse(long a, long b) {
        long longer = Math.max(a, b);
        return Math.max(longer, Wide.add(longer - longer / 8, Math.min(a, b) / 2));
    }
}
