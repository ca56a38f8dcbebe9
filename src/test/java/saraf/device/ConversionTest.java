package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.Clock;
import saraf.board.simulated.Pose;
import saraf.board.simulated.Vibration;
import saraf.cli.Ran;
import saraf.fixed.Reading;
import saraf.learn.Model;
import saraf.store.ModelFile;

/** Models and examples of other rates and units on a device, and the ticks that it misses. */
class ConversionTest {
    @TempDir
    Path folder;

    private Rig machine(int rate, String state) throws IOException {
        String toml = Rig.recipe("tilt")
                .replace("rate = 100", "rate = " + rate)
                .replace("signal = \"instant\"", "window = \"1s\"");
        return new Rig(toml, folder.resolve(state));
    }

    private static List<String> shake(Rig rig, Vibration vibration) {
        rig.board.motion().vibrate(vibration);
        rig.pass(3000);
        return rig.lit();
    }

    private static void teach(Rig rig, String button, Vibration vibration) {
        shake(rig, vibration);
        rig.press(button, 12_000);
    }

    @Test
    void aSlowerModelDecidesAndGoesOnLearningAtItsOwnRate() throws IOException {
        byte[] model;
        try (Rig slow = machine(100, "slow")) {
            teach(slow, "flat", Vibration.HEALTHY);
            teach(slow, "upright", Vibration.FAST);
            model = slow.device.model();
        }
        try (Rig fast = machine(200, "fast")) {
            fast.device.putModel(model);
            assertThat(shake(fast, Vibration.FAST)).containsExactly("upright");

            teach(fast, "side", Vibration.FAULTY);
            assertThat(shake(fast, Vibration.HEALTHY)).containsExactly("flat");
            assertThat(shake(fast, Vibration.FAULTY)).containsExactly("side");
        }
        try (Rig again = machine(200, "fast")) {
            Model rebuilt = ModelFile.parse(again.device.model(), "model");
            assertThat(List.of(rebuilt.rate(), (long) rebuilt.window())).containsExactly(Reading.of(100), 100L);
            assertThat(shake(again, Vibration.FAST)).containsExactly("upright");
        }
    }

    @Test
    void aChangeOfRateKeepsTheLessonsAndACopyOfThemAsTheyWere() throws IOException {
        try (Rig rig = machine(200, "state")) {
            teach(rig, "flat", Vibration.HEALTHY);
        }
        byte[] original = Files.readAllBytes(folder.resolve("state/examples.csv"));
        try (Rig rig = machine(100, "state")) {
            teach(rig, "upright", Vibration.FAST);
            assertThat(shake(rig, Vibration.HEALTHY)).containsExactly("flat");
        }

        assertThat(folder.resolve("state/examples.original-1.csv")).hasBinaryContent(original);
    }

    @Test
    void aModelInOtherUnitsDecidesAndGoesOnLearning() throws IOException {
        StringBuilder table = new StringBuilder("ax (m/s²),ay (m/s²),az (m/s²),label\n");
        for (int row = 0; row < 20; row++) {
            double off = (row - 10) / 50.0;
            table.append(off + "," + -off + "," + (9.8 + off) + ",flat\n");
            table.append(off + "," + -off + "," + (-9.8 + off) + ",upright\n");
        }
        Path model = folder.resolve("si.saraf");
        Ran.saraf("train", Files.writeString(folder.resolve("si.csv"), table), "-o", model)
                .succeeded();
        try (Rig rig = new Rig(Rig.recipe("tilt"), folder.resolve("state"))) {
            rig.device.putModel(Files.readAllBytes(model));
            assertThat(rig.show(Pose.FLAT)).containsExactly("flat");

            rig.teach("side", Pose.SIDE);
            assertThat(rig.show(Pose.FLAT)).containsExactly("flat");
            assertThat(ModelFile.parse(rig.device.model(), "model").units()).containsExactly("g", "g", "g");
        }
    }

    @Test
    void missedTicksAreFilledInAndAStallIsNot() throws IOException {
        try (Rig rig = machine(100, "state")) {
            long before = rig.device.samples(0).next();
            rig.clock.advance(45 * Clock.MILLISECOND);
            rig.device.step();
            assertThat(rig.device.samples(before).rows()).hasSize(4);

            before = rig.device.samples(0).next();
            rig.clock.advance(Clock.SECOND);
            rig.device.step();
            assertThat(rig.device.samples(before).rows()).hasSize(1);
        }
    }
}
