package saraf.signal.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static saraf.Decimals.fixed;
import static saraf.Decimals.ofFixed;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.signal.Segment;

/** A window's summary, against what is known of sine waves. Sizes are logarithms of Q16.16 numbers, so 1 gives 16. */
class StatisticsTest {
    private static final int LENGTH = 128;
    private static final int FIRST_BAND = 6;

    @Test
    void aSineHasItsMeanDeviationPeaksAndCorrelations() {
        double[] features = measure(new int[0], wave(3, 2, 8, 0), wave(0, -1, 8, 0), wave(0, 1, 8, 0.25));
        assertThat(Arrays.copyOf(features, FIRST_BAND))
                .containsExactly(new double[] {3, 16.5, 17, 17, -1, 0}, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "6, 2", "14, 4", "40, 7", "60, 8"})
    void aToneIsLoudestInItsOwnBandAndTwiceTheSizeAddsOne(int cycles, int band) {
        double[] quiet = measure(new int[0], wave(0, 1, cycles, 0));
        double[] loud = measure(new int[0], wave(0, 2, cycles, 0));
        assertThat(Arrays.stream(quiet).skip(FIRST_BAND).max()).hasValue(quiet[FIRST_BAND + band]);
        assertThat(loud[FIRST_BAND + band] - quiet[FIRST_BAND + band]).isCloseTo(1, within(0.002));
    }

    @Test
    void aVectorsOwnFeaturesStayWhenTheSensorIsTurned() {
        int[] x = {0};
        double[] flat = measure(x, wave(0, 0.5, 4, 0), wave(0, 0.2, 4, 0.25), wave(1, 0, 4, 0));
        double[] turned = measure(x, wave(0, 0.5, 4, 0), wave(-0.6, 0.16, 4, 0.25), wave(0.8, 0.12, 4, 0.25));
        int from = flat.length * 3 / 4;
        assertThat(flat[from]).as("its length").isCloseTo(1, within(0.001));
        assertThat(Arrays.copyOfRange(turned, from, turned.length))
                .containsExactly(Arrays.copyOfRange(flat, from, flat.length), within(0.01));
    }

    private static double[] measure(int[] vectors, int[]... channels) {
        Statistics statistics = new Statistics(channels.length, vectors, LENGTH);
        int[] features = new int[statistics.count()];
        statistics.measure(new Segment(channels, 0, LENGTH), features);
        return ofFixed(features);
    }

    private static int[] wave(double mean, double size, int cycles, double phase) {
        return fixed(IntStream.range(0, LENGTH)
                .mapToDouble(t -> mean + size * Math.sin(2 * Math.PI * (phase + (double) cycles * t / LENGTH)))
                .toArray());
    }
}
