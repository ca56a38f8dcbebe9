package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.simulated.Pose;

class TwoButtonsTest {
    private static final String CONFIG =
            "[[sensors]]\ntype = 'mpu6050'\nchannels = ['ax', 'ay', 'az']\n[controls]\nnext_button = 5\nlearn_button = 6\nstatus_led = 16\n";

    @TempDir
    Path state;

    @Test
    void theNextButtonGoesRoundTheClassesAndLightsThePickedOne() throws IOException {
        try (Rig rig =
                new Rig(CONFIG + "[[classes]]\nname = 'a'\nled = 17\n[[classes]]\nname = 'b'\nled = 27", state)) {
            rig.teach("learn", Pose.FLAT);
            rig.press("next", 100);
            assertThat(rig.lit()).containsExactly("b");
            rig.teach("learn", Pose.UPRIGHT);
            rig.press("next", 100);
            assertThat(rig.lit()).containsExactly("a");
            rig.pass(2000);
            assertThat(rig.lit()).containsExactly("b");
            assertThat(rig.lessons()).containsExactly("a", "b");
        }
    }

    @Test
    void withoutClassesEachLessonOffersANewOneAndTheStatusLedCountsThem() throws IOException {
        try (Rig rig = new Rig(CONFIG, state)) {
            for (Pose pose : List.of(Pose.FLAT, Pose.UPRIGHT)) {
                rig.teach("learn", pose);
                rig.press("next", 100);
            }
            assertThat(rig.device.live().picked()).isEqualTo("class-3");
            StringBuilder levels = new StringBuilder();
            for (int tick = 0; tick < 240; tick++) {
                rig.pass(10);
                levels.append(rig.board.lit(16) ? '#' : '.');
            }
            assertThat(levels.toString().replaceAll("(.)\\1+", "$1")).isEqualTo(".#.#.#.");
            assertThat(rig.lessons()).containsExactly("class-1", "class-2");
        }
    }
}
