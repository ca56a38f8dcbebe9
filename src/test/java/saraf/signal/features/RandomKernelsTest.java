package saraf.signal.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.signal.Segment;

/** The quick sums of the random kernels, against a plain convolution with the same kernels. */
class RandomKernelsTest {
    @ParameterizedTest
    @CsvSource({"4, 1", "48, 3", "200, 1", "700, 1"})
    void aFeatureIsTheShareOfPlacesWhereItsKernelPassesItsThreshold(int length, int parts) {
        Random random = new Random(length);
        int[][] channels = new int[2][length];
        for (int[] channel : channels) {
            Arrays.setAll(channel, t -> 64 * random.within(3000));
        }
        Segment segment = new Segment(channels, 0, length);
        RandomKernels kernels = RandomKernels.draw(new RandomKernels.Layout(1, 2, length, parts), 10, 3, random);
        Convolution convolution = new Convolution(kernels, false);
        convolution.calibrate(List.of(segment), random);
        int[] features = new int[kernels.count()];
        convolution.measure(segment, features, 0);

        int[] places = kernels.places();
        assertThat(places).hasSize(Math.min(256, length / parts)).doesNotHaveDuplicates();
        IntStream.Builder expected = IntStream.builder();
        for (int[] family : kernels.families()) {
            for (int at = 4; at < family.length; at += 4) {
                for (int part = 0; part < parts; part++) {
                    int above = 0;
                    for (int place : places) {
                        above += convolve(channels, family, at, part * length / parts + place) > family[at + 3] ? 1 : 0;
                    }
                    expected.add(Fixed.ONE / places.length * above);
                }
            }
        }
        assertThat(features)
                .hasSize(30 * parts)
                .containsExactly(expected.build().toArray());
    }

    /** A family is a dilation, two channels and the second's sign; then three taps and a threshold for each kernel. */
    private static int convolve(int[][] channels, int[] family, int at, int t) {
        int sum = 0;
        for (int tap = 0; tap < 9; tap++) {
            int place = Math.max(0, Math.min(channels[0].length - 1, t + (tap - 4) * family[0]));
            int weight = tap == family[at] || tap == family[at + 1] || tap == family[at + 2] ? 2 : -1;
            sum += weight * (channels[family[1]][place] + family[3] * channels[family[2]][place]) / 64;
        }
        return sum;
    }
}
