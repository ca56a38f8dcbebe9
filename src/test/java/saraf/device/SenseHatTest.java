package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.Allocation;
import saraf.board.SenseHat.Key;
import saraf.board.simulated.Pose;
import saraf.board.simulated.SimulatedSenseHat;
import saraf.display.MatrixDisplay;

/** The sense-hat recipe, worked by its joystick alone and read from its matrix alone. */
class SenseHatTest {
    /** White, red, grey, green, and the first three classes' colours. */
    private static final Map<Integer, String> INKS = Map.of(
            0, ".", 0xFFFFFF, "W", 0xFF0000, "R", 0x585858, "-", 0x007000, "=", 0x0072B2, "1", 0xE69F00, "2", 0x009E73,
            "3");

    private Rig rig;
    private MatrixDisplay display;
    private SimulatedSenseHat hat;

    @BeforeEach
    void start(@TempDir Path state) throws IOException {
        rig = new Rig(Rig.recipe("sense-hat"), state);
        display = new MatrixDisplay(rig.device, rig.board);
        hat = rig.board.senseHat();
        pass(300);
    }

    @AfterEach
    void goesDarkAtTheEnd() {
        rig.close();
        pass(0);
        assertThat(hat.pixels()).containsOnly(0);
    }

    @Test
    void picksTeachesAndNamesEachPose() {
        assertThat(matrix()).isEqualTo("1....... WWW.W... W...W... WW..W... W...W... W...WWW. ........ --------");
        hat.press(Key.MIDDLE, true);
        pass(1000);
        assertThat(matrix()).isEqualTo("1....... RRR.R... R...R... RR..R... R...R... R...RRR. ........ RRRRRRRR");
        hat.press(Key.MIDDLE, false);
        pass(300);
        tap(Key.RIGHT);
        assertThat(matrix()).isEqualTo(".2...... W.W.WW.. W.W.W.W. W.W.WW.. W.W.W... WWW.W... ........ ========");
        teach(Pose.UPRIGHT);

        assertThat(show(Pose.UPRIGHT))
                .isEqualTo(".2...... 2.2.22.. 2.2.2.2. 2.2.22.. 2.2.2... 222.2... ........ ========");
        assertThat(show(Pose.FLAT))
                .isEqualTo("1....... 111.1... 1...1... 11..1... 1...1... 1...111. ........ ========");
        assertThat(show(Pose.SIDE))
                .isEqualTo("........ ..--.... ....-... ...-.... ........ ...-.... ........ ========");

        rig.board.connect(false);
        pass(1000);
        assertThat(matrix()).isEqualTo("........ ...R.... ...R.... ...R.... ........ ...R.... ........ RRRRRRRR");
    }

    @Test
    void downUndoesALesson() {
        teach(Pose.FLAT);
        tap(Key.LEFT);
        teach(Pose.UPRIGHT);
        assertThat(rig.lessons()).containsExactly("flat", "upright");
        tap(Key.DOWN);
        assertThat(rig.lessons()).containsExactly("flat");
    }

    @Test
    void upShowsTheMapWithTheWinnerAmongItsOwnClass() {
        List<Pose> poses = List.of(Pose.FLAT, Pose.UPRIGHT, Pose.SIDE);
        for (Pose pose : poses) {
            teach(pose);
            tap(Key.RIGHT);
        }
        pass(2000);
        tap(Key.UP);
        List<String> maps = poses.stream().map(this::show).toList();
        for (int i = 0; i < poses.size(); i++) {
            assertThat(maps.get(i)).matches("[123W. ]+").containsOnlyOnce("W").contains("1", "2", "3");
            char underTheWinner = maps.get((i + 1) % 3).charAt(maps.get(i).indexOf('W'));
            assertThat(underTheWinner).isEqualTo((char) ('1' + i));
        }
        tap(Key.UP);
        assertThat(matrix()).startsWith("..3..... .33.333.");
    }

    @Test
    void theLoopAllocatesNothingForTheJoystick() {
        teach(Pose.FLAT);
        int[] ticks = {0};
        assertThat(Allocation.bytes(200, () -> {
                    hat.press(Key.RIGHT, ++ticks[0] % 50 < 25);
                    rig.device.threads().tick();
                }))
                .isZero();
    }

    private void teach(Pose pose) {
        show(pose);
        hat.press(Key.MIDDLE, true);
        pass(1500);
        hat.press(Key.MIDDLE, false);
        pass(300);
    }

    private String show(Pose pose) {
        rig.board.motion().hold(pose);
        pass(1200);
        return matrix();
    }

    private void tap(Key key) {
        hat.tap(key);
        pass(400);
    }

    private void pass(long milliseconds) {
        for (long left = milliseconds; left > 0; left -= 40) {
            rig.pass(40);
            display.step();
        }
    }

    /** The rows, parted by spaces. */
    private String matrix() {
        String leds = Arrays.stream(hat.pixels()).mapToObj(INKS::get).collect(Collectors.joining());
        return leds.replaceAll(".{8}", "$0 ").strip();
    }
}
