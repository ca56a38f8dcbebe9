package saraf.learn.som;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A map's ridges. */
class UMatrixTest {
    @Test
    void theRidgeLiesBetweenClustersWhateverTheUnits() {
        long[][] line = {{0, 7}, {1000, 7}, {9000, 7}, {10_000, 7}};
        assertThat(UMatrix.percentages(line)).isDeepEqualTo(new int[][] {{0, 0}, {10, 0}, {90, 0}, {100, 0}});
        assertThat(UMatrix.of(line, 4)).containsExactly(22, 100, 100, 22);
    }

    @Test
    void theEndOfOneRowDoesNotTouchTheStartOfTheNext() {
        assertThat(UMatrix.of(new long[][] {{0}, {0}, {9}, {0}}, 2)).containsExactly(50, 0, 100, 50);
    }
}
