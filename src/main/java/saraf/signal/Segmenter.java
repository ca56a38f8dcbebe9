package saraf.signal;

import java.util.Arrays;
import saraf.fixed.SampleRate;

/** Cuts a stream of readings into the windows or gestures that are decided on. Serves one thread. */
public abstract sealed class Segmenter {
    private final Scaler scaler;
    private final Segment buffer;
    private final Segment segment;
    final int[][] channels;
    long seen;
    private long firstRow;

    private Segmenter(Scaler scaler, int capacity) {
        this.scaler = scaler;
        channels = new int[scaler.columns()][capacity];
        buffer = new Segment(channels, 0, 0);
        segment = new Segment(channels, 0, 0);
    }

    /** A window every {@code hop} samples. Allocates nothing. */
    public static Segmenter windows(Scaler scaler, int window, int hop) {
        return new Windows(scaler, window, hop);
    }

    /** The gestures that a {@link GestureFinder} catches. Allocates nothing. */
    public static Segmenter gestures(Scaler scaler, SampleRate rate) {
        return new Gestures(scaler, new GestureFinder(scaler.columns(), rate.reading()));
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

    /** Makes the last {@code length} samples, which lie in the buffer from {@code from} on, the current segment. */
    final void complete(int from, int length) {
        segment.view(buffer, from, length);
        firstRow = seen - length;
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
            // Each sample is kept twice, so that the last window is always in one piece.
            int at = (int) (seen++ % window);
            store(sample, at);
            for (int[] channel : channels) {
                channel[at + window] = channel[at];
            }
            if (seen < window || (seen - window) % hop != 0) {
                return false;
            }
            complete(at + 1, window);
            return true;
        }

        @Override
        public boolean end() {
            seen = 0;
            return false;
        }
    }

    private static final class Gestures extends Segmenter {
        private final GestureFinder finder;
        private final long[] kept;

        Gestures(Scaler scaler, GestureFinder finder) {
            super(scaler, finder.longest());
            this.finder = finder;
            kept = new long[scaler.columns()];
        }

        @Override
        public boolean push(long[] sample) {
            seen++;
            return finder.push(sample) && take();
        }

        @Override
        public boolean end() {
            boolean caught = finder.end() && take();
            seen = 0;
            return caught;
        }

        private boolean take() {
            complete(0, finder.length());
            for (int t = 0; t < finder.length(); t++) {
                finder.copy(t, kept);
                store(kept, t);
            }
            return true;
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
            complete(0, (int) seen);
            seen = 0;
            return segment().length() > 0;
        }
    }
}
