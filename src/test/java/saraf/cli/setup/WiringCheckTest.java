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
import saraf.board.SenseHat;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.config.Config;

/** The doctor's walk, with a user who does what each line asks. */
class WiringCheckTest {
    private final SimulatedBoard board = new SimulatedBoard(new VirtualClock());
    private Config config = recipe("lis3dh");
    private final List<String> lit = new ArrayList<>();

    @Test
    void passesWhenAllIsWired() {
        config.sensors().attachTo(board);
        String report = walk(Map.of("flat", 5, "upright", 6));
        assertThat(lit).containsExactly("17", "27");
        assertThat(report)
                .contains("\"flat\" (BCM 5) works", "\"upright\" (BCM 6) works")
                .containsPattern("Readings +ax \\S+  ay \\S+  az (0\\.9|1)")
                .containsPattern("Bus timing +a sample takes 0 ms of its 10 ms")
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

    @Test
    void leavesRelaysAndServosAtRest() {
        config = recipe("wand-lamp");
        assertThat(walk(Map.of())).contains("BCM 16 rests high", "BCM 22 rests low");
        assertThat(List.of(board.lit(16), board.lit(22))).containsExactly(true, false);
        board.close();
        config = recipe("colour-sorter");
        assertThat(walk(Map.of())).containsOnlyOnce("BCM 18 has PWM");
        assertThat(board.angle(18)).isEqualTo(-1);
    }

    @Test
    void lightsTheMatrixAndWaitsForTheJoystick() {
        config = recipe("sense-hat");
        config.sensors().attachTo(board);
        assertThat(walk(Map.of())).contains("It was not pressed in 10 seconds", "1 thing to mend");
        assertThat(board.senseHat().pixels()).doesNotContain(0);
        board.senseHat().press(SenseHat.Key.MIDDLE, true);
        assertThat(walk(Map.of())).contains("No fault found.");
    }

    private static Config recipe(String name) {
        return Config.parse(ConfigTemplate.named(name).text(), Path.of(name));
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
