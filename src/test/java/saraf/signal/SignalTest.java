package saraf.signal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static saraf.Decimals.ofFixed;
import static saraf.Decimals.readings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;

/** Scaling readings, and cutting a stream. */
class SignalTest {
    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1, 1e9})
    void anyUnitStandardisesAlike(double unit) {
        long[] values = readings(2 * unit, 4 * unit, 4 * unit, 4 * unit, 5 * unit, 5 * unit, 7 * unit, 9 * unit);
        Scaler scaler = Scaler.standard(8, 1, (row, column) -> values[row]);
        assertThat(ofFixed(scaler.apply(0, values[0]), scaler.apply(0, values[7])))
                .containsExactly(new double[] {-1.5, 2}, within(1e-4));
        assertThat(scaler.restore(0, Fixed.ONE) / unit / Reading.ONE).isCloseTo(7, within(1e-4));
        assertThat(scaler.apply(0, -Reading.MAX)).isLessThan(-4 * Fixed.ONE);
    }

    @Test
    void oneWildValueDoesNotSquashTheRest() {
        Scaler scaler = Scaler.standard(200, 1, (row, column) -> Reading.of(row == 7 ? 1_000_000 : row % 2 * 2 - 1));
        assertThat(ofFixed(scaler.apply(0, Reading.ONE))[0]).isCloseTo(1, within(0.05));
        assertThat(scaler.apply(0, Reading.of(1_000_000))).isEqualTo(Fixed.MAX);
    }

    @Test
    void vectorsAreFoundByName() {
        assertThat(Axes.find(List.of(
                        "max", "accX", "accY", "accZ", "x (rad/s)", "y (rad/s)", "z (rad/s)", "x1", "y1", "x2")))
                .containsExactly(1, 4);
    }

    @Test
    void windowsHopAndNeverSpanAnEnd() {
        Segmenter segmenter = Segmenter.windows(Scaler.uniform(1, 0, Fixed.ONE), 4, 3);
        List<String> windows = new ArrayList<>();
        for (int row = 0; row < 15; row++) {
            if (row == 9) {
                segmenter.end();
            }
            if (segmenter.push(new long[] {row})) {
                Segment s = segmenter.segment();
                windows.add(segmenter.firstRow()
                        + Arrays.toString(Arrays.copyOfRange(s.channels()[0], s.from(), s.from() + s.length())));
            }
        }
        assertThat(windows).containsExactly("0[0, 1, 2, 3]", "3[3, 4, 5, 6]", "0[9, 10, 11, 12]");
    }

    @ParameterizedTest
    @CsvSource({"25, 1", "100, 0.001", "100, 1000", "1000, 1"})
    void eachBurstIsCaughtOnceWithItsStart(int rate, double unit) {
        List<double[]> caught = caught(rate, unit, 12, t -> t % 4 > 2 && t % 4 < 3 ? Math.sin(4 * Math.PI * t) : 0);
        assertThat(caught).hasSize(3);
        for (int i = 0; i < 3; i++) {
            assertThat(caught.get(i)[0]).isBetween(4 * i + 1.5, 4 * i + 2.0);
            assertThat(caught.get(i)[1]).isBetween(4 * i + 3.0, 4 * i + 3.9);
        }
    }

    @Test
    void noiseDriftAndJumpsAreNoGesture() {
        assertThat(caught(100, 1, 600, t -> t / 100 + Math.floor(t / 7))).isEmpty();
    }

    /** The start and end of each gesture, in seconds. The second channel is only noise. */
    private static List<double[]> caught(int rate, double unit, int seconds, DoubleUnaryOperator signal) {
        GestureFinder finder = new GestureFinder(2, Reading.of(rate));
        Random noise = new Random(1);
        List<double[]> caught = new ArrayList<>();
        for (int row = 0; row < rate * seconds; row++) {
            double t = (double) row / rate;
            if (finder.push(readings(
                    unit * (signal.applyAsDouble(t) + 0.004 * noise.nextGaussian()), 20 + noise.nextGaussian()))) {
                caught.add(new double[] {t - (finder.length() - 1.0) / rate, t});
            }
        }
        return caught;
    }
}
