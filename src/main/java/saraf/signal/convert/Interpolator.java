package saraf.signal.convert;

import saraf.fixed.Wide;

/**
 * Makes evenly spaced samples out of uneven ones, by linear interpolation. Samples that come on time pass unchanged.
 * After each {@link #push}, call {@link #next} until it says no. Allocates nothing, and serves one thread.
 */
public final class Interpolator {
    private final long period;
    private final long[] earlier;
    private final long[] latest;
    private final long[] between;
    private long[] sample;
    private boolean started;
    private long interval;

    /** How long before the latest sample the next even one lies. While that is negative, it is still to come. */
    private long due = -1;

    private boolean nearerEarlier;

    /** The period and all intervals are in one unit of time. */
    public Interpolator(int channels, long period) {
        this.period = period;
        earlier = new long[channels];
        latest = new long[channels];
        between = new long[channels];
        sample = latest;
    }

    /** Takes a sample that came some time, which is not negative, after the last. The first one's time is ignored. */
    public void push(long elapsed, long[] readings) {
        System.arraycopy(latest, 0, earlier, 0, latest.length);
        System.arraycopy(readings, 0, latest, 0, latest.length);
        interval = elapsed;
        due = started ? due + elapsed : 0;
        started = true;
    }

    /** Moves to the next even sample, or says that more input is needed. */
    public boolean next() {
        if (due < 0) {
            return false;
        }
        sample = due == 0 ? latest : between;
        if (due > 0) {
            long share = Wide.ratio(due, interval);
            for (int c = 0; c < between.length; c++) {
                between[c] = latest[c] + Wide.times(share, Wide.add(earlier[c], -latest[c]));
            }
        }
        nearerEarlier = due > 0 && 2 * due > interval;
        due -= period;
        return true;
    }

    /** The array is this object's own. */
    public long[] sample() {
        return sample;
    }

    /** Takes a gap: the next sample starts afresh. */
    public void reset() {
        started = false;
        due = -1;
    }

    /** Whether the current sample lies nearer to the input before the latest. */
    boolean nearerEarlier() {
        return nearerEarlier;
    }
}
