package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import saraf.board.simulated.Pose;
import saraf.learn.Model;
import saraf.store.ModelFile;

class SaveFailureTest {
    private static final String TILT = Rig.recipe("tilt");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(FailingDisk.Failure.class)
    void afterAFailureAtAnyStepItRestartsWithTheOldStateOrTheNew(FailingDisk.Failure failure) throws IOException {
        byte[] gift;
        try (Rig other = new Rig(TILT, folder.resolve("other"))) {
            other.teach("side", Pose.SIDE);
            gift = ModelFile.bytes(other.device.knowledge().model());
        }
        List<Consumer<Rig>> changes = List.of(
                rig -> rig.teach("upright", Pose.UPRIGHT), rig -> rig.device.clear(), rig -> rig.device.putModel(gift));
        List<String> results = List.of("[flat, upright] [flat, upright]", "[] no model", "[] [side]");

        for (int change = 0; change < changes.size(); change++) {
            Set<String> seen = new LinkedHashSet<>();
            boolean failed = true;
            for (int step = 0; failed; step++) {
                Path state = folder.resolve(change + "-" + step);
                FailingDisk disk = new FailingDisk();
                try (Rig rig = new Rig(TILT, state, disk)) {
                    rig.teach("flat", Pose.FLAT);
                    disk.failure = failure;
                    disk.failsFrom = disk.steps + step;
                    changes.get(change).accept(rig);
                    rig.pass(20);
                    failed = disk.steps > disk.failsFrom;
                }
                seen.add(restart(state));
            }
            assertThat(seen).containsExactly("[flat] [flat]", results.get(change));
        }
    }

    private static String restart(Path state) throws IOException {
        try (Rig rig = new Rig(TILT, state)) {
            Model model = rig.device.knowledge().model();
            assertThat(rig.examples()).isSubsetOf(0, 50);
            return rig.lessons() + " " + (model == null ? "no model" : model.labels());
        }
    }

    @Test
    void aFailedSaveIsReportedAndTriedAgainWhileTheDeviceDecides() throws IOException {
        FailingDisk disk = new FailingDisk();
        try (Rig rig = new Rig(TILT, folder, disk)) {
            disk.failsFrom = 0;
            rig.teach("flat", Pose.FLAT);
            assertThat(rig.show(Pose.FLAT)).containsExactly("flat");
            assertThat(rig.device.live().health().saveError()).contains("FULL");

            disk.failsFrom = Integer.MAX_VALUE;
            rig.pass(10);
            assertThat(rig.device.live().health().saveError()).isNull();
            assertThat(folder.resolve("model.saraf")).hasBinaryContent(rig.device.model());
        }
    }
}
