package saraf.signal.convert;

import saraf.fixed.Reading;
import saraf.fixed.Wide;

/**
 * Makes evenly spaced samples out of uneven ones. One that comes on time passes unchanged and at once. One that is a
 * little early or late is moved along its slope, which keeps the fast vibration that a mean of two samples would
 * cancel. Those that are missing lie on a straight line. After each {@link #push}, call {@link #next} until it says no.
 * Allocates nothing, and serves one thread.
 */
public final class Interpolator {
    // The even times drift towards the samples by this part of each miss, so that most samples give exactly one.
    private static final int FOLLOWING = 8;

    private final long period;
    private final long[] made;
    private long[] before;
    private long[] middle;
    private long[] latest;
    private long[] sample;
    private long earlierInterval;
    private long interval;
    private boolean started;
    private boolean ended;
    private boolean nearerMiddle;

    /** How long before the latest sample the next even one lies. While that is negative, it is still to come. */
    private long due;

    /** The period and all intervals are in one unit of time. */
    public Interpolator(int channels, long period) {
        this.period = period;
        made = new long[channels];
        before = new long[channels];
        middle = new long[channels];
        latest = new long[channels];
        sample = latest;
        due = -period;
    }

    /** Takes a sample that came some time, which is not negative, after the last. The first one's time is ignored. */
    public void push(long elapsed, long[] readings) {
        long[] oldest = before;
        before = middle;
        middle = latest;
        latest = oldest;
        System.arraycopy(readings, 0, latest, 0, latest.length);
        earlierInterval = interval;
        interval = started ? elapsed : 0;
        due = started ? due + elapsed : 0;
        started = true;
        ended = false;
    }

    /** Takes a gap, and lets {@link #next} give what was waiting for a later sample. The next starts afresh. */
    public void end() {
        started = false;
        ended = true;
    }

    /** Moves to the next even sample, or says that more input is needed. */
    public boolean next() {
        boolean nearLatest = 2 * due <= Math.min(interval, period);
        if (nearLatest && due != 0 && !(ended && due > -period)) {
            return false;
        }
        long afterMiddle = interval - due;
        nearerMiddle = !nearLatest && afterMiddle < due;
        sample = nearLatest ? latest : made;
        if (nearerMiddle && 2 * afterMiddle <= period && earlierInterval > 0) {
            move(middle, afterMiddle, before, earlierInterval + interval);
            due += afterMiddle / FOLLOWING;
        } else if (!nearLatest) {
            move(latest, -due, middle, Math.max(interval, due));
        }
        due = nearLatest ? -period : due - period;
        return true;
    }

    /** The array is this object's own. */
    public long[] sample() {
        return sample;
    }

    /** Whether the current sample lies nearer to the input before the latest. */
    boolean nearerEarlier() {
        return nearerMiddle;
    }

    /** Moves a sample in time, along the slope from an older one to the latest. */
    private void move(long[] from, long time, long[] older, long span) {
        long share = Wide.ratio(time, span);
        for (int c = 0; c < made.length; c++) {
            made[c] = Reading.clamp(Wide.add(from[c], Wide.times(share, Wide.add(latest[c], -older[c]))));
        }
    }
}
