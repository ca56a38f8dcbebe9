package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.Clock;
import saraf.board.simulated.Pose;
import saraf.device.state.UndoHistory;

@Tag("heavy")
class MonthTest {
    private static final int TICKS_A_SECOND = 50;
    private static final List<Pose> POSES = List.of(Pose.FLAT, Pose.UPRIGHT, Pose.SIDE);
    private static final List<String> CLASSES = List.of("flat", "upright", "side");

    private final Random random = new Random(1);

    @TempDir
    Path state;

    @Test
    void aMonthOfLessonsFaultsAndClockJumpsLeavesNothingGrowingOrDrifting() throws IOException {
        try (Rig rig = new Rig(Rig.recipe("tilt").replace("rate = 100", "rate = 2"), state)) {
            live(rig, 15);
            long halfWay = heap();
            live(rig, 15);
            long end = heap();

            LiveSnapshot.Health health = rig.device.live().health();
            System.out.println("Heap after 15 and 30 days: " + halfWay + ", " + end + " bytes. " + health);
            assertThat(end - halfWay).isLessThan(200_000);
            assertThat(health.ticks() + health.missedTicks() - 1)
                    .isEqualTo(rig.clock.nanos() / (Clock.SECOND / TICKS_A_SECOND));
            assertThat(health.faults()).isGreaterThan(360);
            assertThat(rig.examples()).allSatisfy(count -> assertThat(count).isBetween(2000, 3000));
            assertThat(state.toFile().list())
                    .containsExactlyInAnyOrder(".lock", "examples.csv", "model.saraf", "history", "timeline.tsv");
            assertThat(state.resolve("history").toFile().list()).hasSize(UndoHistory.MOST_CHANGES + 2);
            assertThat(Files.size(state.resolve("examples.csv"))).isLessThan(500_000);
            for (int i = 0; i < POSES.size(); i++) {
                rig.show(POSES.get(i));
                rig.pass(1000);
                assertThat(rig.lit()).containsExactly(CLASSES.get(i));
            }
        }
    }

    /** Every two hours: a lesson, a glitch, a pulled cable, a stall, and files dated by a clock that jumps about. */
    private void live(Rig rig, int days) throws IOException {
        DeviceThreads threads = rig.device.threads();
        for (int turn = 0; turn < days * 12; turn++) {
            long end = rig.clock.nanos() + 7200 * Clock.SECOND;
            rig.show(POSES.get(turn % POSES.size()));
            rig.press(CLASSES.get(turn % CLASSES.size()), 40_000);
            rig.board.glitch(1 + random.nextInt(5));
            rig.pass(10_000);
            rig.board.connect(false);
            rig.pass(random.nextInt(60_000));
            rig.board.connect(true);
            rig.clock.advance(random.nextLong(600 * Clock.SECOND));
            Files.setLastModifiedTime(state.resolve("model.saraf"), FileTime.fromMillis(random.nextLong(1L << 41)));
            while (rig.clock.nanos() < end) {
                for (int tick = 0; tick < TICKS_A_SECOND; tick++) {
                    threads.tick();
                }
                threads.coordinator().poll();
            }
        }
    }

    private static long heap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
