package saraf.signal;

import java.util.Arrays;
import saraf.fixed.SampleRate;

/**
 * Finds gestures in a stream: bursts of movement with stillness after them. Each channel is judged against its own
 * noise and its own peak, so it needs no model and no units. Allocates nothing, and serves one thread.
 */
public final class GestureFinder implements EventFinder {
    /** Room for a gesture of ten seconds, with the stillness around it. */
    public static final int LONGEST_MS = 12_000;

    private static final int FRAME_MS = 20;
    private static final int MOST_SAMPLES = 16_384;
    private static final int BEFORE_MS = 400;
    private static final int STILL_MS = 300;
    private static final int STILL_PERCENT = 12;

    private final ChannelEnergy[] channels;
    private final long[][] ring;
    private final int frame;
    private final int before;
    private final int still;
    private final boolean patient;

    private long seen;
    private long start = -1;
    private long lastMoved;
    private long caughtFrom;
    private long caughtTo;

    /** For lessons, which must catch even a long and gentle gesture whole. The rate is a reading. */
    public GestureFinder(int channels, long rate) {
        this(channels, new SampleRate(rate), LONGEST_MS, true);
    }

    /** For deciding, where a movement that goes on is left to a model's templates. */
    public GestureFinder(int channels, SampleRate sampleRate, int longestMillis) {
        this(channels, sampleRate, longestMillis, false);
    }

    private GestureFinder(int channels, SampleRate sampleRate, int longestMillis, boolean patient) {
        this.patient = patient;
        this.channels = new ChannelEnergy[channels];
        Arrays.setAll(this.channels, c -> new ChannelEnergy());
        frame = Math.max(1, sampleRate.samplesInMillis(FRAME_MS));
        before = Math.max(4, sampleRate.samplesInMillis(BEFORE_MS));
        still = Math.max(3, sampleRate.samplesInMillis(STILL_MS));
        ring = new long[channels][Math.min(MOST_SAMPLES, Math.max(64, sampleRate.samplesInMillis(longestMillis)))];
    }

    @Override
    public boolean push(long[] sample) {
        for (int c = 0; c < ring.length; c++) {
            ring[c][(int) (seen % longest())] = sample[c];
        }
        if (seen++ % frame != 0) {
            return false;
        }
        boolean starts = false;
        int jumps = 0;
        for (int c = 0; c < channels.length; c++) {
            channels[c].push(sample[c], seen == 1, patient && start >= 0 && seen - start < longest());
            starts |= channels[c].starts();
            jumps += channels[c].jumped() ? 1 : 0;
        }
        // Several channels jump together only where samples were lost or recordings joined.
        if (jumps > 1 && 3 * jumps >= channels.length) {
            return interrupt();
        }
        if (start < 0 && !starts) {
            forgetPeaks(false);
            return false;
        }
        if (start < 0 || moving()) {
            lastMoved = seen;
        }
        start = start < 0 ? Math.max(0, seen - before) : start;
        return seen - lastMoved >= still && finish();
    }

    @Override
    public boolean end() {
        boolean caught = interrupt();
        seen = 0;
        return caught;
    }

    /** The most samples that a gesture can have; of a longer movement only the end is kept. */
    @Override
    public int longest() {
        return ring[0].length;
    }

    @Override
    public int length() {
        return (int) (caughtTo - caughtFrom);
    }

    @Override
    public void copy(int index, long[] sample) {
        for (int c = 0; c < ring.length; c++) {
            sample[c] = ring[c][(int) ((caughtFrom + index) % longest())];
        }
    }

    /** The samples of stillness that end a gesture. */
    int stillness() {
        return still;
    }

    private boolean interrupt() {
        boolean caught = start >= 0 && finish();
        for (ChannelEnergy channel : channels) {
            channel.stop();
        }
        return caught;
    }

    private boolean moving() {
        int sum = 0;
        for (ChannelEnergy channel : channels) {
            sum += channel.tookPart() ? channel.percentOfPeak() - STILL_PERCENT : 0;
        }
        return sum > 0;
    }

    private boolean finish() {
        boolean gesture = false;
        for (ChannelEnergy channel : channels) {
            gesture |= channel.tookPart();
        }
        caughtFrom = Math.max(start, seen - longest());
        caughtTo = seen;
        start = -1;
        forgetPeaks(gesture);
        return gesture;
    }

    private void forgetPeaks(boolean gesture) {
        for (ChannelEnergy channel : channels) {
            channel.forgetPeak(gesture);
        }
    }
}
