package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.simulated.Pose;

/** The recipes for other chips than the MPU-6050, followed as their comments say. */
class SensorRecipesTest {
    private static final int DETECTOR_PIN = 21;

    @TempDir
    Path state;

    @Test
    void occupancyFollowsTheRoom() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("occupancy"), state)) {
            occupy(rig, false);
            rig.press("empty", 10_000);
            occupy(rig, true);
            rig.press("occupied", 10_000);
            rig.board.press(DETECTOR_PIN, false);
            rig.press("occupied", 10_000);
            assertThat(occupy(rig, false)).containsExactly("empty");
            assertThat(occupy(rig, true)).containsExactly("occupied");
            rig.board.press(DETECTOR_PIN, false);
            rig.pass(10_000);
            assertThat(rig.lit()).as("someone who sits still").containsExactly("occupied");
        }
    }

    @Test
    void aChipDescribedByItsRegistersLearnsPoses() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("lis3dh"), state)) {
            rig.teach("flat", Pose.FLAT);
            rig.teach("upright", Pose.UPRIGHT);
            assertThat(rig.show(Pose.FLAT)).containsExactly("flat");
            rig.board.brownOut();
            assertThat(rig.show(Pose.UPRIGHT)).containsExactly("upright");
            assertThat(rig.show(Pose.SIDE)).isEmpty();
        }
    }

    private static List<String> occupy(Rig rig, boolean occupied) {
        rig.board.surroundings().occupy(occupied);
        rig.board.press(DETECTOR_PIN, occupied);
        rig.pass(10_000);
        return rig.lit();
    }
}
