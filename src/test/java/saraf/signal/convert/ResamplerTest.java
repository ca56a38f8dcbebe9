package saraf.signal.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;

class ResamplerTest {
    private static final long MILLISECOND = 1_000_000;

    private static Resampler resampler(int from, int to) {
        return new Resampler(1, SampleRate.hertz(from), SampleRate.hertz(to));
    }

    private static long tone(double hertz, double seconds) {
        return Math.round(Reading.ONE * Math.sin(2 * Math.PI * hertz * seconds));
    }

    private static long[] twoSeconds(double hertz, int rate) {
        return IntStream.range(0, 2 * rate)
                .mapToLong(i -> tone(hertz, (double) i / rate))
                .toArray();
    }

    /** The largest difference, away from the ends. */
    private static double error(long[] got, long[] wanted) {
        assertThat(got).hasSameSizeAs(wanted);
        return IntStream.range(got.length / 4, got.length * 3 / 4)
                .mapToDouble(i -> Math.abs(got[i] - wanted[i]) / 1e9)
                .max()
                .orElseThrow();
    }

    private static long[] atTimes(Resampler resampler, long[] nanos, long[] values) {
        List<Long> even = new ArrayList<>();
        for (int i = 0; i <= nanos.length; i++) {
            if (i < nanos.length) {
                resampler.push(i == 0 ? 0 : nanos[i] - nanos[i - 1], new long[] {values[i]});
            } else {
                resampler.end();
            }
            while (resampler.next()) {
                even.add(resampler.sample()[0]);
            }
        }
        return even.stream().mapToLong(Long::longValue).toArray();
    }

    @ParameterizedTest
    @CsvSource({"50,100,15", "200,100,30", "64,100,9", "1000,104,20", "20,100,3"})
    void keepsAToneThatBothRatesHold(int from, int to, double hertz) {
        long[] got = resampler(from, to).resample(twoSeconds(hertz, from));

        assertThat(got.length).isBetween(2 * to, 2 * to + 1);
        assertThat(error(Arrays.copyOf(got, 2 * to), twoSeconds(hertz, to))).isLessThan(0.01);
    }

    @Test
    void removesAToneThatWouldBeAliased() {
        assertThat(error(resampler(200, 100).resample(twoSeconds(70, 200)), new long[200]))
                .isLessThan(0.01);
    }

    @Test
    void keepsAConstantExactAndStartsAfreshAfterAGap() {
        Resampler resampler = resampler(50, 100);

        assertThat(resampler.resample(new long[] {Reading.MAX, Reading.MAX}))
                .containsExactly(Reading.MAX, Reading.MAX, Reading.MAX, Reading.MAX);
        assertThat(resampler.resample(new long[] {-7})).containsExactly(-7, -7);
    }

    @Test
    void leavesARateWithinATenthAlone() {
        assertThat(resampler(104, 100).resample(new long[] {3, 1, 4})).containsExactly(3, 1, 4);
    }

    @Test
    void fillsAHoleWithAStraightLineAndKnowsEachSamplesRow() {
        Resampler resampler = resampler(100, 100);
        long[] nanos = {0, 10 * MILLISECOND, 40 * MILLISECOND, 50 * MILLISECOND};

        assertThat(atTimes(resampler, nanos, new long[] {5, 10, 40, 0})).containsExactly(5, 10, 20, 30, 40, 0);
        assertThat(IntStream.range(0, 6).mapToLong(resampler::rowOf)).containsExactly(0L, 1L, 1L, 2L, 2L, 3L);
    }

    @Test
    void undoesJitter() {
        Random random = new Random(1);
        long[] nanos = IntStream.range(0, 200)
                .mapToLong(i -> i * 10 * MILLISECOND
                        + (i % 199 == 0 ? 0 : (i % 2 * 2 - 1) * (2 * MILLISECOND + random.nextInt(1_000_000))))
                .toArray();
        long[] values = Arrays.stream(nanos).map(time -> tone(3, time / 1e9)).toArray();

        assertThat(error(values, twoSeconds(3, 100))).isGreaterThan(0.05);
        assertThat(error(Arrays.copyOf(atTimes(resampler(100, 100), nanos, values), 200), twoSeconds(3, 100)))
                .isLessThan(0.015);
    }

    @Test
    void refusesRatesThatAreTooFarApartAndTimeThatRunsBack() {
        assertThatThrownBy(() -> resampler(19, 100)).hasMessageContaining("sample at 20 or more");
        assertThatThrownBy(() -> resampler(200_000, 100)).hasMessageContaining("check the unit of its times");
        assertThatThrownBy(() -> resampler(100, 100).push(-1, new long[1])).hasMessageContaining("before the last");
    }
}
