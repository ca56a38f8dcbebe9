package saraf.signal.convert;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import saraf.Limits;
import saraf.Mistake;
import saraf.fixed.SampleRate;

/**
 * Turns samples of one rate, which may come unevenly, into even samples of another. Rates that {@link
 * SampleRate#agreesWith agree} are not converted. After each {@link #push} and {@link #end}, call {@link #next} until
 * it says no. That allocates nothing, and serves one thread.
 */
public final class Resampler {
    /** Data may be this many times slower than a model. Less would leave too few samples to tell movements apart. */
    public static final int MOST_SLOWER = 5;

    private static final int MOST_FASTER = 1000;
    private static final int ROWS_KEPT = 2 * Limits.WINDOW;

    private final Interpolator interpolator;
    private final @Nullable LanczosFilter filter;
    private final long period;
    private final long[] rows = new long[ROWS_KEPT];
    private long taken;
    private long given;
    private long first;
    private boolean ended;

    /** Either rate may be unknown. Rates that are too far apart are a {@link Mistake}. */
    public Resampler(int channels, SampleRate from, SampleRate to) {
        requireConvertible(from, to);
        period = from.or(to).or(SampleRate.USUAL).periodNanos();
        interpolator = new Interpolator(channels, period);
        filter = to.agreesWith(from) ? null : new LanczosFilter(channels, from, to);
    }

    public static void requireConvertible(SampleRate from, SampleRate to) {
        if (to.agreesWith(from)) {
            return;
        }
        SampleRate lowest = new SampleRate(to.reading() / MOST_SLOWER);
        if (from.reading() < lowest.reading()) {
            throw new Mistake("data of " + from + " samples a second is too slow to stand for data of " + to
                    + ": sample at " + lowest + " or more, or train on data at " + from);
        }
        if (from.reading() / MOST_FASTER > to.reading()) {
            throw new Mistake("data of " + from + " samples a second is over " + MOST_FASTER + " times as fast as the "
                    + to + " that are needed: check the unit of its times, or sample more slowly");
        }
    }

    /** Resamples a whole recording, whose samples lie one after another in an array. Allocates. */
    public long[] resample(long[] recording) {
        int width = interpolator.sample().length;
        LongStream.Builder even = LongStream.builder();
        for (int at = 0; at <= recording.length; at += width) {
            if (at < recording.length) {
                push(period, Arrays.copyOfRange(recording, at, at + width));
            } else {
                end();
            }
            while (next()) {
                Arrays.stream(sample()).forEach(even);
            }
        }
        return even.build().toArray();
    }

    /** The nanoseconds between samples that come on time. */
    public long period() {
        return period;
    }

    /** Takes a sample that came some nanoseconds after the last. Whatever is missing between them is filled in. */
    public void push(long nanos, long[] readings) {
        if (nanos < 0) {
            throw new Mistake("a sample cannot come before the last one: end the recording where time starts again");
        }
        if (ended) {
            restart();
        }
        interpolator.push(nanos, readings);
        taken++;
    }

    /** Takes the end of a recording, or a gap. The next sample is row 0 again. */
    public void end() {
        ended = true;
        interpolator.end();
    }

    /** Moves to the next new sample, or says that more input is needed. */
    public boolean next() {
        if (filter == null) {
            return interpolator.next() && give(evenRow());
        }
        while (!filter.next(false)) {
            if (!interpolator.next()) {
                return ended && filter.next(true) && give(filter.row());
            }
            filter.push(interpolator.sample(), evenRow());
        }
        return give(filter.row());
    }

    /** The array is this object's own. */
    public long[] sample() {
        return filter == null ? interpolator.sample() : filter.sample();
    }

    /** The row of the input at which the first or a recent new sample lies. Both count from 0 since the last gap. */
    public long rowOf(long sample) {
        return rowOf(first, sample);
    }

    /** {@link #rowOf} for the current recording, even once the next has begun. Allocates. */
    public LongUnaryOperator rowNumbers() {
        long start = first;
        return sample -> rowOf(start, sample);
    }

    private long rowOf(long start, long sample) {
        return sample == 0 ? 0 : rows[(int) ((start + sample) % ROWS_KEPT)];
    }

    private long evenRow() {
        return taken - (interpolator.nearerEarlier() ? 2 : 1);
    }

    private boolean give(long row) {
        rows[(int) (given++ % ROWS_KEPT)] = row;
        return true;
    }

    private void restart() {
        ended = false;
        taken = 0;
        first = given;
        if (filter != null) {
            filter.reset();
        }
    }
}
