package saraf.signal.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static saraf.Decimals.fixed;
import static saraf.Decimals.ofFixed;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import saraf.signal.Segment;

/** Cropping and resampling a gesture. */
class GestureShapeTest {
    @Test
    void theNormalisedViewIsTheSameAtAnySpeedSizeAndStart() {
        assertThat(shape(90, 120, 3)).containsExactly(shape(20, 60, 1), within(0.35));
        assertThat(Arrays.stream(shape(20, 60, 1)).max().orElseThrow()).isGreaterThan(1.2);
    }

    private static double[] shape(int start, int length, double size) {
        int[] samples = fixed(IntStream.range(0, 300)
                .mapToDouble(t ->
                        t < start || t > start + length ? 1 : 1 + size * Math.sin(2 * Math.PI * (t - start) / length))
                .toArray());
        GestureShape shape = new GestureShape(1, 2);
        shape.resample(new Segment(new int[][] {samples}, 0, samples.length), null);
        return ofFixed(shape.normalised.channels[0]);
    }
}
