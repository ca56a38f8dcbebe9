package saraf.device.loop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassageTest {
    /** A letter for each decision; a dot is the background. */
    @ParameterizedTest
    @CsvSource({
        "...bbrrrrbb..., r",
        "...bbbbrrrbbbb...gggg..., rg",
        "...bbr.rrbb..., r",
        "...b...b..., ''",
        "rrrrrr..., ''",
        "...bbrrrrrrrrrrrrrrrrrrrrrrrrrrrrbb..., r"
    })
    void eachThingThatPassesGetsOneDecision(String seen, String decided) {
        assertThat(decide(seen)).isEqualTo(decided);
    }

    @Test
    void aSlowThingIsStillJudgedByItsMiddle() {
        assertThat(decide("..." + "ab".repeat(200) + "rrrrg".repeat(80) + "ab".repeat(200) + "..."))
                .isEqualTo("r");
    }

    private static String decide(String seen) {
        Passage passage = new Passage(".", 3, 20);
        Decision decision = new Decision();
        Decision result = new Decision();
        StringBuilder decided = new StringBuilder();
        decision.known = true;
        for (char label : seen.toCharArray()) {
            decision.best = String.valueOf(label);
            decided.append(passage.take(decision, result) ? result.label() : "");
        }
        return decided.toString();
    }
}
