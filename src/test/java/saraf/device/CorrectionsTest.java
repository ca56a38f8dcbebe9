package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Pose;
import saraf.config.ClassNames;
import saraf.device.timeline.Episode;

class CorrectionsTest {
    @TempDir
    Path state;

    private static Episode last(Rig rig) {
        return rig.device.episodes().get(rig.device.episodes().size() - 1);
    }

    @Test
    void anUnknownBecomesALessonThatCanBeUndone() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("tilt"), state)) {
            rig.teach("flat", Pose.FLAT);
            rig.show(Pose.SIDE);
            rig.pass(7000);
            assertThat(last(rig).label()).isEmpty();
            rig.device.correct(last(rig).id(), "side");
            assertThat(rig.examples()).containsExactly(50, 0, 200);
            assertThat(rig.show(Pose.SIDE)).containsExactly("side");
            rig.device.undo();
            assertThat(rig.show(Pose.SIDE)).containsExactly("unknown");
        }
    }

    @Test
    void aFalseFiringThatWasNothingDoesNotComeBack() throws IOException {
        String lenient = Rig.recipe("gestures").replace("sensitivity = 1", "sensitivity = 0");
        try (Rig rig = new Rig(lenient + "\n[[actions]]\nwhen = 'wave'\n[[actions]]\nwhen = 'circle'", state)) {
            rig.teach("wave", Gesture.WAVE, 5);
            rig.teach("circle", Gesture.CIRCLE, 5);
            assertThat(rig.perform(Gesture.PUNCH)).hasSize(1);
            rig.device.correct(last(rig).id(), ClassNames.NOTHING);
            for (int i = 0; i < 5; i++) {
                assertThat(rig.perform(Gesture.PUNCH)).isEmpty();
            }
            assertThat(rig.device.firings(0).items()).hasSize(1);
            assertThat(rig.perform(Gesture.WAVE)).containsExactly("wave");
            assertThat(rig.perform(Gesture.CIRCLE)).containsExactly("circle");
        }
    }

    @Test
    void aFalseAlarmBecomesNormal() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("machine-health").replace("seconds = 30", "seconds = 6"), state)) {
            rig.press("normal", 100);
            rig.pass(7000);
            rig.show(Pose.UPRIGHT);
            rig.pass(12_000);
            assertThat(rig.lit()).containsExactly("anomaly");
            rig.device.correct(last(rig).id(), ClassNames.NOTHING);
            rig.pass(8000);
            assertThat(rig.lit()).containsExactly("normal");
        }
    }
}
