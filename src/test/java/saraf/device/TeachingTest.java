package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.simulated.Pose;
import saraf.config.Config;
import saraf.device.loop.DeviceStatus;
import saraf.fixed.Reading;

class TeachingTest {
    private Rig rig;

    @BeforeEach
    void open(@TempDir Path state) throws IOException {
        rig = new Rig(Rig.recipe("tilt"), state);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    private void teachTwo() {
        rig.teach("flat", Pose.FLAT);
        rig.teach("upright", Pose.UPRIGHT);
    }

    @Test
    void lightsTheLedOfWhatWasTaughtAndOfNothingElse() {
        assertThat(rig.status()).isEqualTo(DeviceStatus.UNTAUGHT);
        assertThat(rig.lit()).isEmpty();

        teachTwo();

        assertThat(rig.status()).isEqualTo(DeviceStatus.READY);
        assertThat(rig.examples()).containsExactly(50, 50, 0);
        assertThat(rig.show(Pose.FLAT)).containsExactly("flat");
        assertThat(rig.show(Pose.UPRIGHT)).containsExactly("upright");
        assertThat(rig.show(Pose.SIDE)).containsExactly("unknown");
    }

    @Test
    void lightsTheClassBeingTaught() {
        teachTwo();
        rig.hold("side", true);
        rig.pass(200);

        assertThat(rig.status()).isEqualTo(DeviceStatus.RECORDING);
        assertThat(rig.lit()).containsExactly("side");
        assertThat(rig.device.live().decision()).isNull();
    }

    @Test
    void aLongLessonDoesNotDrownAShortOne() {
        rig.show(Pose.SIDE);
        rig.press("side", 100);
        rig.show(Pose.FLAT);
        rig.press("flat", 120_000);

        assertThat(rig.examples()).containsExactly(6000, 0, 10);
        assertThat(rig.device.knowledge().advice())
                .anyMatch(line -> line.contains("6,000 of 12,000 samples of 'flat'"));
        assertThat(rig.show(Pose.SIDE)).containsExactly("side");
    }

    @Test
    void aBouncingContactGivesOneLesson() {
        for (boolean settlesDown : new boolean[] {true, false}) {
            for (int bounce = 0; bounce < 6; bounce++) {
                rig.hold("flat", bounce % 2 == 0);
                rig.pass(10);
            }
            rig.hold("flat", settlesDown);
            rig.pass(300);
        }

        assertThat(rig.lessons()).containsExactly("flat");
    }

    @Test
    void theFirstOfTwoButtonsHoldsTheLesson() {
        rig.hold("flat", true);
        rig.pass(100);
        rig.press("upright", 100);
        rig.hold("flat", false);
        rig.pass(100);

        assertThat(rig.examples()).containsExactly(30, 0, 0);
    }

    @Test
    void aPressOfForgetUndoesAndALongHoldClears() {
        teachTwo();
        rig.press("forget", 200);
        assertThat(rig.lessons()).containsExactly("flat");
        assertThat(rig.show(Pose.UPRIGHT)).containsExactly("unknown");

        rig.teach("side", Pose.SIDE);
        rig.press("forget", 3500);
        assertThat(rig.status()).isEqualTo(DeviceStatus.UNTAUGHT);
        assertThat(rig.lit()).isEmpty();

        rig.press("forget", 200);
        assertThat(rig.lessons()).containsExactly("flat", "side");
        assertThat(rig.show(Pose.SIDE)).containsExactly("side");
    }

    @Test
    void aSensorThatStopsAnsweringIsNeverReadAsData() {
        teachTwo();
        rig.board.connect(false);
        rig.pass(50);
        assertThat(rig.status()).isEqualTo(DeviceStatus.FAULT);
        assertThat(rig.lit()).isEmpty();
        assertThat(rig.device.live().health().fault()).contains("does not answer");

        rig.press("side", 500);
        assertThat(rig.lessons()).containsExactly("flat", "upright");

        rig.board.connect(true);
        assertThat(rig.show(Pose.FLAT)).containsExactly("flat");
        assertThat(rig.device.live().health().faults()).isEqualTo(1);
    }

    @Test
    void reportsEachChangeOfDecisionOnce() {
        teachTwo();
        rig.show(Pose.UPRIGHT);
        long before = rig.device.live().changes();
        rig.show(Pose.FLAT);
        rig.pass(5000);

        assertThat(rig.device.changes(before).items())
                .extracting(LiveSnapshot.Decision::label)
                .filteredOn(label -> !label.isEmpty())
                .containsExactly("flat");
    }

    @Test
    void closingTurnsTheLedsOffAndKeepsTheLessonInHand() {
        rig.hold("flat", true);
        rig.pass(300);
        rig.close();

        assertThat(rig.lit()).isEmpty();
        assertThat(rig.device.folder().resolve("examples.csv")).content().contains(",flat\n");
    }

    @Test
    void measuresItsRateAndCountsMissedTicks() {
        rig.pass(5000);
        assertThat(Reading.format(rig.device.live().health().rate(), 3)).isEqualTo("100");

        rig.clock.advance(55 * Clock.MILLISECOND);
        rig.pass(100);
        assertThat(rig.device.live().health().missedTicks()).isEqualTo(4);
    }

    @Test
    void aBoardThatFailsToCloseLosesNoLesson(@TempDir Path state) throws IOException {
        Board failing = (Board) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Board.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("close")) {
                        throw new IllegalStateException("stuck");
                    }
                    return method.invoke(rig.board, arguments);
                });
        Config config = Config.parse("[[sensors]]\ntype = 'gpio'\npins = [4]\n[[classes]]\nname = 'a'", Path.of("a"));
        Device device = Device.open(config, failing, state);
        device.teach("page", "a");
        device.step();
        assertThatThrownBy(device::close).hasMessage("stuck");
        assertThat(state.resolve("examples.csv")).content().contains(",a\n");
    }
}
