package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Pose;
import saraf.board.simulated.Vibration;
import saraf.device.loop.DeviceStatus;

class SignalsTest {
    @TempDir
    Path state;

    @Test
    void aGestureFiresOnceAndRestFiresNothing() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("gestures"), state)) {
            rig.teach("wave", Gesture.WAVE, 5);
            rig.teach("circle", Gesture.CIRCLE, 5);
            assertThat(rig.examples()).containsExactly(5, 5, 0);

            assertThat(rig.perform(Gesture.CIRCLE)).containsExactly("circle");
            assertThat(rig.perform(Gesture.CIRCLE)).containsExactly("circle");
            assertThat(rig.perform(Gesture.SHAKE)).containsExactly("unknown");
            rig.pass(20_000);

            assertThat(rig.lit()).isEmpty();
            assertThat(rig.device.changes(0).items())
                    .extracting(LiveSnapshot.Decision::label)
                    .containsExactly("circle", "circle", "");
        }
    }

    @Test
    void theLedBlinksForEachGestureCaught() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("gestures"), state)) {
            rig.hold("wave", true);
            rig.pass(1000);
            int blinks = 0;
            for (int tick = 0; tick < 900; tick++) {
                if (tick % 300 == 0) {
                    rig.board.motion().perform(Gesture.WAVE);
                }
                boolean wasLit = !rig.lit().isEmpty();
                rig.device.step();
                blinks += wasLit && rig.lit().isEmpty() ? 1 : 0;
            }

            assertThat(blinks).isEqualTo(3);
            assertThat(rig.device.live().caught()).isEqualTo(3);
        }
    }

    @Test
    void saysWhenALessonCaughtNothingOrClipped() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("gestures").replace("range = 8", "range = 2"), state)) {
            rig.press("wave", 2000);
            assertThat(rig.lessons()).isEmpty();
            assertThat(rig.device.knowledge().advice())
                    .singleElement()
                    .asString()
                    .contains("no gesture was caught");

            rig.teach("wave", Gesture.SHAKE, 3);
            assertThat(rig.device.knowledge().advice())
                    .contains("The sensor was clipping: raise its range in the configuration.");
        }
    }

    @Test
    void windowsTellAMachinesSpeeds() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("tilt").replace("signal = \"instant\"", "window = 64"), state)) {
            rig.board.motion().vibrate(Vibration.HEALTHY);
            rig.press("flat", 8000);
            rig.board.motion().vibrate(Vibration.FAST);
            rig.press("upright", 8000);
            rig.press("side", 300);
            assertThat(rig.examples()).containsExactly(47, 47, 0);

            rig.board.motion().vibrate(Vibration.HEALTHY);
            rig.pass(2000);
            assertThat(rig.lit()).containsExactly("flat");
        }
    }

    @Test
    void anAlarmNeedsALastingDepartureAndAPressMakesItNormalToo() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("machine-health"), state)) {
            rig.pass(2000);
            assertThat(rig.status()).isEqualTo(DeviceStatus.UNTAUGHT);
            rig.board.motion().vibrate(Vibration.HEALTHY);
            rig.press("normal", 200);
            rig.pass(36_000);
            assertThat(rig.lit()).containsExactly("normal");

            long before = rig.device.live().changes();
            rig.perform(Gesture.PUNCH);
            rig.pass(5000);
            assertThat(rig.device.changes(before).items()).isEmpty();

            assertThat(run(rig, Vibration.FAST)).containsExactly("anomaly");
            rig.press("normal", 15_000);
            assertThat(run(rig, Vibration.FAST)).containsExactly("normal");
            assertThat(run(rig, Vibration.HEALTHY)).containsExactly("normal");
            assertThat(run(rig, Vibration.FAULTY)).containsExactly("anomaly");
        }
    }

    private static List<String> run(Rig rig, Vibration vibration) {
        rig.board.motion().vibrate(vibration);
        rig.pass(6000);
        return rig.lit();
    }

    @Test
    void clustersSettleAreSavedAndCanBeLearntAgain() throws IOException {
        List<Pose> poses = List.of(Pose.FLAT, Pose.UPRIGHT, Pose.SIDE);
        List<List<String>> lit;
        try (Rig rig = new Rig(Rig.recipe("clusters"), state)) {
            for (Pose pose : poses) {
                assertThat(rig.status()).isEqualTo(DeviceStatus.RECORDING);
                rig.show(pose);
                rig.pass(9500);
            }
            lit = poses.stream().map(rig::show).toList();
            assertThat(lit).containsExactlyInAnyOrder(List.of("cluster-1"), List.of("cluster-2"), List.of("cluster-3"));
        }
        try (Rig rig = new Rig(Rig.recipe("clusters"), state)) {
            assertThat(rig.status()).isEqualTo(DeviceStatus.READY);
            assertThat(poses.stream().map(rig::show)).isEqualTo(lit);

            byte[] saved = Files.readAllBytes(state.resolve("model.saraf"));
            rig.press("learn", 3000);
            assertThat(rig.status()).isEqualTo(DeviceStatus.RECORDING);
            assertThat(state.resolve("model.saraf")).hasBinaryContent(saved);

            rig.device.undo();
            assertThat(poses.stream().map(rig::show)).isEqualTo(lit);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"heteroassociative", "bam"})
    void aMemoryRecallsEachPatternWithAnyOneSwitchWrong(String network) throws IOException {
        List<String> classes = List.of("first", "second", "third");
        int[] patterns = {0b110000, 0b001100, 0b000011};
        try (Rig rig = new Rig(Rig.recipe("pattern-memory").replace("heteroassociative", network), state)) {
            for (int i = 0; i < patterns.length; i++) {
                flip(rig, patterns[i]);
                rig.press(classes.get(i), 300 + 500 * i);
            }
            for (int i = 0; i < patterns.length; i++) {
                for (int wrong = 0; wrong <= 6; wrong++) {
                    flip(rig, patterns[i] ^ (1 << wrong));
                    assertThat(rig.lit()).containsExactly(classes.get(i));
                }
            }
        }
    }

    private static void flip(Rig rig, int pattern) {
        List<Integer> pins = rig.device.config().sensors().pins(0);
        for (int bit = 0; bit < pins.size(); bit++) {
            rig.board.press(pins.get(bit), (pattern >> bit & 1) == 1);
        }
        rig.pass(400);
    }
}
