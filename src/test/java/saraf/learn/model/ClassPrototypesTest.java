package saraf.learn.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static saraf.Decimals.fixed;
import static saraf.Decimals.ofFixed;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.Limits;
import saraf.fixed.Fixed;

/** Distances from a class's prototypes. */
class ClassPrototypesTest {
    private final ClassPrototypes region =
            new ClassPrototypes(new int[][] {fixed(0, 0), fixed(10, 1)}, fixed(1, 4), Fixed.ONE);

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, 0",
        "1, 0.25, 0, 1",
        "2, 0, 0, 1.682",
        "0, 0.5, 0, 1.682",
        "4.5, 1, 1, 4.625",
        "13, 0.5, 1, 2.639"
    })
    void distanceIsTheFourthPowerMeanFromTheNearestInTheClassesSpreads(
            double x, double y, int nearest, double distance) {
        assertThat(region.nearest(fixed(x, y))).isSameAs(region.prototypes()[nearest]);
        assertThat(ofFixed(region.distance(fixed(x, y)))[0]).isCloseTo(distance, within(0.005));
    }

    @Test
    void theFarthestInputOfTheWidestModelDoesNotOverflow() {
        int[] most = new int[Limits.COLUMNS];
        Arrays.fill(most, Fixed.MAX);
        ClassPrototypes wide = new ClassPrototypes(new int[][] {new int[most.length]}, most, Fixed.ONE);
        assertThat(wide.distance(most)).isEqualTo(Fixed.of(8192));
    }
}
