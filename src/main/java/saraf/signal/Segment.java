package saraf.signal;

/**
 * A view of scaled samples that follow each other: {@code length} of them, starting at {@code from} in each channel. It
 * can be pointed elsewhere, so that deciding allocates nothing.
 */
public final class Segment {
    private int[][] channels;
    private int from;
    private int length;

    /** The array has a row for each channel. */
    public Segment(int[][] channels, int from, int length) {
        this.channels = channels;
        this.from = from;
        this.length = length;
    }

    /** Makes this a view of part of another segment, whose first sample is at 0. */
    public void view(Segment whole, int start, int samples) {
        channels = whole.channels;
        from = whole.from + start;
        length = samples;
    }

    public int[][] channels() {
        return channels;
    }

    public int from() {
        return from;
    }

    public int length() {
        return length;
    }
}
