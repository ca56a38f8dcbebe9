package saraf.device.loop;

import saraf.board.Clock;
import saraf.fixed.Reading;

/**
 * When to tick. Deadlines follow from the start and the rate alone, exactly, so lateness never adds up to drift. Slow
 * rates tick several times a sample, to keep buttons and LEDs quick.
 */
public final class Ticker {
    private static final long SLOWEST = 50 * Reading.ONE;
    private static final long SECOND = Clock.SECOND * Reading.ONE;

    private final Clock clock;
    private final long ticksPerSample;
    private final long tickRate;
    private long deadline = -1;
    private long remainder;
    private long untilSample;
    private volatile long ticks;
    private volatile long missed;

    /** The rate is a reading, in samples a second. */
    public Ticker(Clock clock, long rate) {
        this.clock = clock;
        ticksPerSample = (SLOWEST + rate - 1) / rate;
        tickRate = rate * ticksPerSample;
    }

    /** Sleeps until the next tick, and gives the samples that fell due: over 1 if ticks were missed. */
    public long await() {
        deadline = deadline < 0 ? clock.nanos() : deadline;
        clock.sleepUntil(deadline);
        long now = clock.nanos();
        long passed = 0;
        do {
            remainder += SECOND % tickRate;
            deadline += SECOND / tickRate + remainder / tickRate;
            remainder %= tickRate;
            passed++;
        } while (deadline <= now);
        count(passed - 1);
        long samples = Math.floorDiv(passed - untilSample - 1, ticksPerSample) + 1;
        untilSample = Math.floorMod(untilSample - passed, ticksPerSample);
        return samples;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes.
    private void count(long skipped) {
        ticks++;
        missed += skipped;
    }

    public long ticks() {
        return ticks;
    }

    public long missed() {
        return missed;
    }
}
