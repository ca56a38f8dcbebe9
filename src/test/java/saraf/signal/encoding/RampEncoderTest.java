package saraf.signal.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.Decimals.fixed;
import static saraf.Decimals.ofFixed;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Bins and borders. */
class RampEncoderTest {
    @Test
    void aRampRisesThroughItsBinsAndASwitchIsBipolar() {
        int[][] rows = IntStream.rangeClosed(0, 16)
                .mapToObj(i -> fixed(i / 4.0, i % 2))
                .toArray(int[][]::new);
        RampEncoder ramp = RampEncoder.fit(
                rows, new int[17], new int[][] {IntStream.range(0, 17).toArray()});
        int[] inputs = ramp.encode(fixed(0.5625, 1));
        assertThat(ofFixed(inputs)).containsExactly(1, 1, -0.5, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1);
        assertThat(ofFixed(ramp.decode(inputs))).containsExactly(0.5625, 1);
    }

    @Test
    void aBorderLiesBetweenTheClasses() {
        int[] values = IntStream.range(0, 100).toArray();
        int[] labels = IntStream.range(0, 100).map(i -> i < 37 ? 0 : 1).toArray();
        assertThat(new GiniSplits(values, labels, 2).find(3)).containsExactly(36, 37);
    }
}
