package saraf.sensor.i2c;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;

/**
 * The most samples a second that some chips can give together. A slow chip holds its value beside a faster sensor, so
 * the fastest sets the limit, unless the bus does.
 *
 * @param chipsOnly false if there are pins or a stream too, which keep up with any rate
 * @param hertz the speed of each bus
 */
public record RateLimit(List<Chip> chips, boolean chipsOnly, IntUnaryOperator hertz) {
    static final String FASTER_BUS =
            ", or speed up the bus: add dtparam=i2c_arm_baudrate=400000 to /boot/firmware/config.txt and reboot";

    private static final int FAST_MODE_HERTZ = 400_000;

    /** Refuses a higher rate, and names the most that is possible. */
    public void check(long rate) {
        if (rate <= most()) {
            return;
        }
        Chip fastest = fastest();
        String limit =
                chipNanos() >= busNanos() ? "the " + fastest.type.name() + " sensor gives" : "the I2C bus carries";
        String otherCure = rate <= new RateLimit(chips, chipsOnly, bus -> FAST_MODE_HERTZ).most() ? FASTER_BUS : "";
        throw fastest.table.mistake(
                "type",
                "rate is " + Reading.format(rate) + ", but " + limit + " at most " + Reading.format(most())
                        + " samples a second. Lower rate to that" + otherCure + ".");
    }

    /** Rounded down to a number that is easy to type. */
    public long most() {
        if (chips.isEmpty()) {
            return Reading.MAX;
        }
        return roundedRate(Math.max(chipNanos(), busNanos()));
    }

    static long roundedRate(long periodNanos) {
        long rate = SampleRate.every(periodNanos).reading();
        return rate - rate % (rate < Reading.ONE ? 1 : rate < Reading.of(10) ? Reading.ONE / 10 : Reading.ONE);
    }

    private Chip fastest() {
        return chips.stream().min(Comparator.comparingLong(this::periodNanos)).orElseThrow();
    }

    private long periodNanos(Chip chip) {
        return chip.periodNanos(hertz.applyAsInt(chip.bus));
    }

    private long chipNanos() {
        return chipsOnly ? periodNanos(fastest()) : 0;
    }

    /** One thread makes all transfers, so even those on different buses add up. */
    long busNanos() {
        return chips.stream().mapToLong(this::busNanos).sum();
    }

    long busNanos(Chip chip) {
        return chip.busNanos(hertz.applyAsInt(chip.bus));
    }
}
