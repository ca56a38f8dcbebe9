package saraf.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import saraf.Mistake;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.config.Config;

/** The doctor's walk, with a user who does what each line asks. */
class WiringCheckTest {
    private final SimulatedBoard board = new SimulatedBoard(new VirtualClock());
    private final Config config = Config.parse(ConfigTemplate.named("lis3dh").text(), Path.of("lis3dh.toml"));
    private final List<String> lit = new ArrayList<>();

    @Test
    void passesWhenAllIsWired() {
        config.sensors().attachTo(board);
        String report = walk(Map.of("flat", 5, "upright", 6));
        assertThat(lit).containsExactly("17", "27");
        assertThat(report)
                .contains("\"flat\" (BCM 5) works", "\"upright\" (BCM 6) works")
                .containsPattern("Readings +ax \\S+  ay \\S+  az (0\\.9|1)")
                .doesNotContain("FAIL")
                .endsWith("No fault found." + System.lineSeparator());
    }

    @Test
    void findsCrossedWiresADeadButtonAndAMissingChip() {
        assertThat(walk(Map.of("flat", 6)))
                .contains("That was \"upright\" (BCM 6). Swap", "was not pressed in 10 seconds")
                .contains("no chip answers at 0x18", "3 things to mend");
    }

    @Test
    void findsAButtonThatIsTurnedTheWrongWay() {
        board.press(5, true);
        assertThat(walk(Map.of("upright", 6))).contains("\"flat\" (BCM 5) is down all the time", "(BCM 6) works");
    }

    /** The map says which pin each class's button is really wired to. */
    private String walk(Map<String, Integer> wiring) {
        StringWriter report = new StringWriter() {
            @Override
            public void flush() {
                String line = toString().lines().reduce("", (first, second) -> second);
                wiring.forEach((name, pin) -> board.press(pin, line.contains("Press \"" + name)));
                if (line.contains("is lit now")) {
                    lit.add((board.lit(17) ? "17" : "") + (board.lit(27) ? "27" : ""));
                }
            }
        };
        Checklist list = new Checklist(new PrintWriter(report));
        new WiringCheck(list, board, config).run();
        try {
            list.finish();
        } catch (Mistake verdict) {
            report.append(verdict.getMessage());
        }
        return report.toString();
    }
}
