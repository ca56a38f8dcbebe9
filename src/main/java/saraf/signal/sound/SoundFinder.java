package saraf.signal.sound;

import saraf.fixed.Fixed;
import saraf.signal.EventFinder;

/**
 * Finds words and knocks in a stream of {@link MelBands}: something loud, with quiet after it. Quiet is the least that
 * the last three seconds held, judged in four ranges of pitch, so that a hum or a hiss hides only its own.
 */
public final class SoundFinder implements EventFinder {
    /** The frames that a sound may last. A longer one is background. */
    static final int LONGEST = 2 * MelBands.FRAMES_A_SECOND;

    // Frames that are remembered, that must be quiet after a sound, and that are kept from before it.
    private static final int MEMORY = 3 * MelBands.FRAMES_A_SECOND;
    private static final int AFTER = 15;
    private static final int BEFORE = 5;

    private static final int RANGES = 4;
    private static final int SMOOTHING = 4;

    // Above the quiet: a frame that is part of a sound, and the least that its loudest must reach.
    private static final int LOUD_DB = 8 * Fixed.ONE;
    private static final int CLEAR_DB = 14 * Fixed.ONE;
    // A frame this far below the loudest is its echo.
    private static final int ECHO_DB = 30 * Fixed.ONE;
    // Below this there is only rounding.
    private static final int QUIETEST_DB = -90 * Fixed.ONE;

    private final long[][] frames = new long[MEMORY][MelBands.COUNT];
    private final int[][] levels = new int[RANGES][MEMORY];
    private final int[] quiet = new int[RANGES];
    private long seen;
    private long taken;
    private long caughtFrom;
    private int caught;

    @Override
    public boolean push(long[] sample) {
        int at = slot(seen++);
        System.arraycopy(sample, 0, frames[at], 0, MelBands.COUNT);
        int width = MelBands.COUNT / RANGES;
        for (int range = 0; range < RANGES; range++) {
            long power = 0;
            for (int band = range * width; band < (range + 1) * width; band++) {
                power += Decibels.power(Fixed.fromReading(sample[band]));
            }
            levels[range][at] = Math.max(QUIETEST_DB, Decibels.of(power));
        }
        return find(AFTER);
    }

    @Override
    public boolean end() {
        boolean found = find(0);
        seen = 0;
        taken = 0;
        return found;
    }

    @Override
    public int longest() {
        return MEMORY;
    }

    @Override
    public int length() {
        return caught;
    }

    @Override
    public void copy(int index, long[] sample) {
        System.arraycopy(frames[slot(caughtFrom + index)], 0, sample, 0, MelBands.COUNT);
    }

    /** Looks back over the frames since the last sound, for one that ended at least so many frames ago. */
    private boolean find(int after) {
        long oldest = Math.max(0, seen - MEMORY);
        for (int range = 0; range < RANGES; range++) {
            quiet[range] = quietest(levels[range], oldest);
        }
        long from = Math.max(oldest, taken);
        int peak = QUIETEST_DB;
        int clearest = 0;
        for (long frame = from; frame < seen; frame++) {
            peak = Math.max(peak, level(frame));
            clearest = Math.max(clearest, aboveQuiet(frame));
        }
        long first = seen;
        long last = -1;
        for (long frame = from; frame < seen; frame++) {
            if (aboveQuiet(frame) > LOUD_DB && level(frame) > peak - ECHO_DB) {
                first = Math.min(first, frame);
                last = frame;
            }
        }
        if (last < 0 || seen - last <= after) {
            return false;
        }
        taken = seen;
        caughtFrom = Math.max(oldest, first - BEFORE);
        caught = (int) (seen - caughtFrom);
        // What was loud as far back as is remembered may have begun long before.
        return clearest > CLEAR_DB && last - first < LONGEST && (oldest == 0 || first > oldest);
    }

    /** The least mean of a few frames in a row, which varies less than single ones do. */
    private int quietest(int[] range, long oldest) {
        int count = (int) Math.max(1, Math.min(SMOOTHING, seen / SMOOTHING));
        int least = Fixed.MAX;
        int sum = 0;
        for (long frame = oldest; frame < seen; frame++) {
            sum += range[slot(frame)];
            if (frame - count + 1 >= oldest) {
                least = Math.min(least, sum / count);
                sum -= range[slot(frame - count + 1)];
            }
        }
        return least;
    }

    private int level(long frame) {
        int level = QUIETEST_DB;
        for (int[] range : levels) {
            level = Math.max(level, range[slot(frame)]);
        }
        return level;
    }

    private int aboveQuiet(long frame) {
        int above = 0;
        for (int range = 0; range < RANGES; range++) {
            above = Math.max(above, levels[range][slot(frame)] - quiet[range]);
        }
        return above;
    }

    private static int slot(long frame) {
        return (int) (frame % MEMORY);
    }
}
