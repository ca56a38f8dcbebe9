package saraf.fixed;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rates, periods and times. */
class SampleRateTest {
    @ParameterizedTest
    @CsvSource({"100, 2, 200", "62.5, 0.4, 25", "0.01, 86400, 864", "48000, 0.02, 960", "104, 0.3, 31"})
    void aTimeHoldsTheNearestNumberOfSamples(String rate, String seconds, int samples) {
        assertThat(new SampleRate(Reading.parse(rate)).samplesIn(Reading.parse(seconds)))
                .isEqualTo(samples);
    }

    @Test
    void aRateAndItsPeriodGiveEachOther() {
        SampleRate rate = SampleRate.every(16_000_000);
        assertThat(rate).hasToString("62.5");
        assertThat(rate.periodNanos()).isEqualTo(16_000_000);
        assertThat(rate.nanosOf(1_000_001)).isEqualTo(16_000_016_000_000L);
    }

    @ParameterizedTest
    @CsvSource({"100, 110, true", "100, 90, true", "100, 111, false", "100, 89, false", "0, 5, true", "5, 0, true"})
    void ratesWithinATenthAgree(int one, int other, boolean agree) {
        assertThat(SampleRate.hertz(one).agreesWith(SampleRate.hertz(other))).isEqualTo(agree);
    }
}
