package saraf.fixed;

/**
 * How many samples come in a second. Nothing here allocates, but for {@link #toString}.
 *
 * @param reading samples a second as a {@link Reading}, or 0 where that is not known
 */
public record SampleRate(long reading) {
    public static final SampleRate UNKNOWN = new SampleRate(0);

    /** What is assumed where a rate is needed and the data gives none. */
    public static final SampleRate USUAL = hertz(100);

    /** Clocks and timestamps are never exact, so rates this close count as the same. */
    public static final int TOLERANCE_PERCENT = 10;

    private static final long MILLION = 1_000_000;

    public static SampleRate hertz(long samplesASecond) {
        return new SampleRate(Reading.of(samplesASecond));
    }

    /** The rate at which samples come this many nanoseconds apart, which is more than 0. */
    public static SampleRate every(long nanos) {
        return new SampleRate(Wide.divide(Reading.ONE * Reading.ONE, nanos));
    }

    public boolean isKnown() {
        return reading > 0;
    }

    /** This rate if it is known, and otherwise the other. */
    public SampleRate or(SampleRate other) {
        return isKnown() ? this : other;
    }

    /** Whether another rate is within the tolerance of this one. An unknown rate agrees with all. */
    public boolean agreesWith(SampleRate other) {
        return !isKnown() || !other.isKnown() || Math.abs(other.reading - reading) <= reading / 100 * TOLERANCE_PERCENT;
    }

    /** The nanoseconds from one sample to the next, at a known rate. */
    public long periodNanos() {
        return Wide.divide(Reading.ONE * Reading.ONE, reading);
    }

    /** The nearest whole number of samples in a time. Seconds as a {@link Reading} are nanoseconds too. */
    public int samplesIn(long nanos) {
        return Fixed.saturate(Wide.divide(Wide.times(Wide.fromReading(nanos), reading / 1000), MILLION));
    }

    public int samplesInMillis(long millis) {
        return samplesIn(millis * MILLION);
    }

    /** The nanoseconds that some samples take, at a known rate. */
    public long nanosOf(long samples) {
        return Wide.times(Wide.ratio(Reading.of(samples), reading), Reading.ONE);
    }

    /** The number alone, such as {@code 62.5}. */
    @Override
    public String toString() {
        // A rate under a tenth keeps three digits, so that one an hour is not 0.
        int digits = Long.toString(reading).length();
        return Reading.format(reading, Math.min(Reading.DECIMALS, Math.max(3, Reading.DECIMALS + 3 - digits)));
    }
}
