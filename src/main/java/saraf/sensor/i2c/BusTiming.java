package saraf.sensor.i2c;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;

/**
 * Times real samples, since a bus can be much slower than it is said to be, and Linux adds to each transfer.
 *
 * @param stated the open chips, and the speeds that their buses are said to have
 * @param rate samples a second, as a reading
 */
public record BusTiming(RateLimit stated, Clock clock, long rate) {
    private static final int TRIES = 20;
    private static final long PAUSE_NANOS = 10 * Clock.MILLISECOND;

    /** The slowest known bus, an idle Pi 4's, takes 2.5 times as long as it should. This leaves room to spare. */
    private static final int SAFE_MARGIN = 8;

    /** Whether the chips take enough of the bus to be worth the fifth of a second that timing takes. */
    public boolean matters() {
        return stated.busNanos() > periodNanos() / SAFE_MARGIN;
    }

    /** Says how long a sample takes, or throws a {@link saraf.Mistake} if that is too long for the rate. */
    public String check() {
        long nanos = sampleNanos();
        String finding = "a sample takes " + millis(nanos) + " ms of its " + millis(periodNanos()) + " ms on the bus";
        if (nanos > periodNanos()) {
            String most = Reading.format(RateLimit.roundedRate(nanos));
            String cure = ". Lower rate to " + most + " or less" + RateLimit.FASTER_BUS + ".";
            throw stated.chips()
                    .get(0)
                    .table
                    .mistake("type", "rate is " + Reading.format(rate) + ", but " + finding + cure);
        }
        return finding;
    }

    /** Other programs only ever add to a time, so each chip's quickest counts. A slow chip may give none. */
    private long sampleNanos() {
        List<Chip> chips = stated.chips();
        long[] quickest = new long[chips.size()];
        Arrays.fill(quickest, Long.MAX_VALUE);
        for (int i = 0; i < TRIES; i++) {
            clock.sleepUntil(clock.nanos() + PAUSE_NANOS);
            Arrays.setAll(
                    quickest, chip -> Math.min(quickest[chip], chips.get(chip).timeSample()));
        }
        return IntStream.range(0, chips.size())
                .mapToLong(chip -> quickest[chip] < Long.MAX_VALUE ? quickest[chip] : stated.busNanos(chips.get(chip)))
                .sum();
    }

    private long periodNanos() {
        return new SampleRate(rate).periodNanos();
    }

    private static String millis(long nanos) {
        return Reading.format(nanos * 1000, 2);
    }
}
