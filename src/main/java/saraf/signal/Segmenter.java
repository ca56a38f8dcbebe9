package saraf.signal;

import java.util.Arrays;

/** Cuts a stream of readings into the windows or gestures that are decided on. Serves one thread. */
public abstract class Segmenter {
    private final Scaler scaler;
    private final Segment buffer;
    private final Segment segment;
    final int[][] channels;
    long seen;
    private long firstRow;

    Segmenter(Scaler scaler, int capacity) {
        this.scaler = scaler;
        channels = new int[scaler.columns()][capacity];
        buffer = new Segment(channels, 0, 0);
        segment = new Segment(channels, 0, 0);
    }

    /** A window every {@code hop} samples. Allocates nothing. */
    public static Segmenter windows(Scaler scaler, int window, int hop) {
        return new Windows(scaler, window, hop);
    }

    /** The events that a finder catches. Allocates nothing. */
    public static Segmenter events(Scaler scaler, EventFinder finder) {
        return new Events(scaler, finder);
    }

    /** Each recording, whole. Its buffer grows to the longest. */
    public static Segmenter recordings(Scaler scaler) {
        return new Recordings(scaler);
    }

    /** Takes a sample, and says whether that completed a segment. */
    public abstract boolean push(long[] sample);

    /** Takes the end of a recording or a gap, and says whether that completed a segment. */
    public abstract boolean end();

    /** The segment just completed. It holds until the next sample. */
    public final Segment segment() {
        return segment;
    }

    /** Where that segment starts, counted from 0 at the start of its recording. */
    public final long firstRow() {
        return firstRow;
    }

    /** Makes the rows from {@code start} up to {@code end}, which the ring still holds, the current segment. */
    final void select(long start, long end) {
        segment.view(buffer, (int) (start % ring()), (int) (end - start));
        firstRow = start;
    }

    /** How many of the last samples {@link #storeTwice} keeps. */
    final int ring() {
        return channels[0].length / 2;
    }

    /** Keeps a sample in both halves of the buffer, so that any recent rows are in one piece, and gives its place. */
    final int storeTwice(long[] sample) {
        int at = (int) (seen++ % ring());
        store(sample, at);
        for (int[] channel : channels) {
            channel[at + ring()] = channel[at];
        }
        return at;
    }

    final void store(long[] sample, int at) {
        for (int c = 0; c < channels.length; c++) {
            channels[c][at] = scaler.apply(c, sample[c]);
        }
    }

    private static final class Windows extends Segmenter {
        private final int window;
        private final int hop;

        Windows(Scaler scaler, int window, int hop) {
            super(scaler, 2 * window);
            this.hop = hop;
            this.window = window;
        }

        @Override
        public boolean push(long[] sample) {
            storeTwice(sample);
            if (seen < window || (seen - window) % hop != 0) {
                return false;
            }
            select(seen - window, seen);
            return true;
        }

        @Override
        public boolean end() {
            seen = 0;
            return false;
        }
    }

    private static final class Events extends Segmenter {
        private final EventFinder finder;

        Events(Scaler scaler, EventFinder finder) {
            super(scaler, 2 * finder.longest());
            this.finder = finder;
        }

        @Override
        public boolean push(long[] sample) {
            storeTwice(sample);
            return selectIf(finder.push(sample));
        }

        @Override
        public boolean end() {
            boolean caught = selectIf(finder.end());
            seen = 0;
            return caught;
        }

        private boolean selectIf(boolean caught) {
            if (caught) {
                select(seen - finder.length(), seen);
            }
            return caught;
        }
    }

    private static final class Recordings extends Segmenter {
        Recordings(Scaler scaler) {
            super(scaler, 1024);
        }

        @Override
        public boolean push(long[] sample) {
            for (int c = 0; c < channels.length && seen == channels[c].length; c++) {
                channels[c] = Arrays.copyOf(channels[c], (int) (2 * seen));
            }
            store(sample, (int) seen++);
            return false;
        }

        @Override
        public boolean end() {
            select(0, seen);
            seen = 0;
            return segment().length() > 0;
        }
    }
}
