package saraf.signal.warping;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.fixed.Fixed;

/** Time warping, between shapes and along a stream. */
class WarpingTest {
    @ParameterizedTest
    @CsvSource({"0, 36", "1, 18", "2, 0"})
    void aPeakMayMoveByAsMuchAsTheBand(int band, int distance) {
        int[][] other = {{0, 0, 0, 9, 0, 0, -9, 0, 0}};
        assertThat(new TimeWarping(9, 1, band).toNearest(new int[] {0, 9, 0, 0, 0, -9, 0, 0, 0}, other))
                .isEqualTo(distance);
    }

    @Test
    void givingUpEarlyChangesNoDistance() {
        Random random = new Random(1);
        int[][] shapes = Stream.generate(() -> random.ints(24, -99, 99).toArray())
                .limit(30)
                .toArray(int[][]::new);
        TimeWarping warping = new TimeWarping(12, 2, 3);
        for (int[] shape : shapes) {
            int[] each = Arrays.stream(shapes)
                    .mapToInt(other -> warping.toNearest(shape, new int[][] {other.clone()}))
                    .sorted()
                    .toArray();
            assertThat(each[0]).isZero();
            assertThat(warping.toNearest(shape, shapes)).isEqualTo((each[1] + each[2]) / 2);
        }
    }

    @Test
    void aFrameHasMeansAndThenRangesThatLeaveNoGap() {
        Framer framer = new Framer(2, 2);
        List<int[]> frames = new ArrayList<>();
        for (int value : new int[] {2, 4, 10, 12, 7}) {
            if (framer.push(new int[] {value, -1})) {
                frames.add(framer.frame().clone());
            }
        }
        assertThat(frames).containsExactly(new int[] {3, -1, 2, 0}, new int[] {11, -1, 8, 0});
    }

    @ParameterizedTest
    @CsvSource({"7 7 10 20 20 -50, 0, 2", "7 10 10 20 20 20 20 -50, 0, 2", "7 10 20 -50, 0, 1", "0 0 0 0 0, 99, 1"})
    void aTemplateIsMatchedAnywhereAtHalfToTwiceItsSpeed(String stream, int percentOfResting, int start) {
        SubsequenceWarping warping = new SubsequenceWarping(new int[][] {{10, 0}, {20, 0}, {20, 0}, {-50, 0}});
        int[] values =
                Arrays.stream(stream.split(" ")).mapToInt(Integer::parseInt).toArray();
        for (int t = 0; t < values.length; t++) {
            warping.push(new int[] {values[t], 0}, t);
        }
        assertThat(warping.cost() * 100 / Fixed.ONE).isEqualTo(percentOfResting);
        assertThat(warping.start(4)).isEqualTo(start);
    }
}
