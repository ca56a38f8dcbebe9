package saraf.signal;

import saraf.fixed.Wide;

/**
 * Running averages of how much one channel changes from frame to frame, in its own units: now, at rest, and at the
 * peak of the current movement.
 */
final class ChannelEnergy {
    private static final int WARM_FRAMES = 8;

    // A change this many times larger than those around it is a jump.
    private static final int JUMP = 8;

    // A sweep covers this many of its fastest changes, as no tremor or vibration does.
    private static final int SWEEP = 8;

    // The averages' time constants, in frames of about 20 ms.
    private static final int QUICK = 4;
    private static final int SLOW = 16;
    private static final int REST_RISE = 128;
    private static final int ECHO_FADE = 40;

    private long previous;
    private long lowest;
    private long highest;
    private long change1;
    private long change2;
    private long resolution = Long.MAX_VALUE;
    private int frames;
    private long slow;
    private long rest;
    private long level;
    private long peak;
    private long echo; // half the last gesture's peak, fading: the hand's return must not start another
    private boolean jumped;

    /** If it is {@code patient}, a sweeping movement is not taken for a new level of noise, however long it lasts. */
    void push(long reading, boolean first, boolean patient) {
        lowest = peak == 0 ? reading : Math.min(lowest, reading);
        highest = peak == 0 ? reading : Math.max(highest, reading);
        boolean sweeping = patient && Wide.add(highest, -lowest) / 16 / SWEEP > peak;
        long change = first ? change1 : Math.abs(Wide.add(reading, -previous)) / 16;
        // A median filter, so that a single jump, as where recordings are joined, is no movement.
        long movement = Wide.median(change, change1, change2);
        jumped = change1 / JUMP > Math.max(Math.max(change, change2), Math.max(level, quiet()));
        previous = reading;
        change2 = change1;
        change1 = change;
        resolution = change > 0 ? Math.min(resolution, change) : resolution;
        frames = Math.min(frames + 1, SLOW);
        level += (movement - level) / QUICK;
        slow += (movement - slow) / frames;
        rest = frames <= WARM_FRAMES ? slow : Math.min(slow, quiet() + (sweeping ? 0 : quiet() / REST_RISE + 1));
        peak = Math.max(peak, level);
        echo -= echo / ECHO_FADE;
    }

    /** Whether it moves far more than at rest, and more than a hand does when it returns from the last gesture. */
    boolean starts() {
        return frames > WARM_FRAMES && level > 6 * quiet() && level > echo;
    }

    /** Whether the frame before this one was a jump, which nothing led up to or away from. */
    boolean jumped() {
        return jumped;
    }

    /** Whether the peak stands well above rest. */
    boolean tookPart() {
        return peak > 5 * quiet();
    }

    /** The movement beyond rest, in hundredths of the peak. */
    int percentOfPeak() {
        return (int) (Math.max(0, level - 2 * quiet()) / (peak / 100 + 1));
    }

    void forgetPeak(boolean gesture) {
        echo = gesture ? peak / 2 : echo;
        peak = 0;
    }

    void stop() {
        level = 0;
        echo = 0;
        slow = Math.min(slow, rest);
    }

    /** A coarse sensor can read the same for long, and its last digit changing is no gesture. */
    private long quiet() {
        return Math.max(rest, resolution == Long.MAX_VALUE ? 0 : resolution / 2);
    }
}
