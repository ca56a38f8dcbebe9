package saraf.learn.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import saraf.fixed.Fixed;

class NoveltyTest {
    @Test
    void theRadiusShrinksToAThirdAsTheLeadVanishes() {
        ClassPrototypes own = new ClassPrototypes(new int[][] {{0}}, new int[] {Fixed.ONE}, Fixed.of(2));
        Novelty novelty = new Novelty(List.of(own), Fixed.ONE, new int[] {100});

        assertThat(IntStream.of(200, 100, 50, 0)
                        .mapToObj(lead -> Fixed.format(novelty.of(0, new int[] {Fixed.ONE}, lead), 2)))
                .containsExactly("0.5", "0.5", "0.75", "1.5");
    }
}
