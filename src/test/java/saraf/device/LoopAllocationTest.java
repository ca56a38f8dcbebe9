package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import saraf.Allocation;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Pose;
import saraf.device.loop.DeviceStatus;
import saraf.learn.model.NetworkKind;

class LoopAllocationTest {
    /** Few enough for the ring of events to hold all that is measured. */
    private static final int TICKS = 170;

    static Stream<Arguments> everyNetworkAndSignal() {
        Stream<Arguments> classes = Stream.of(NetworkKind.values())
                .filter(network -> network != NetworkKind.AUTO)
                .flatMap(network -> Stream.of("instant", "window", "gesture")
                        .map(signal -> Arguments.of("network = '" + network + "'", signal)));
        Stream<Arguments> others = Stream.of("task = 'cluster'", "task = 'anomaly'")
                .flatMap(task -> Stream.of("instant", "window").map(signal -> Arguments.of(task, signal)));
        return Stream.concat(classes, others);
    }

    @ParameterizedTest
    @MethodSource("everyNetworkAndSignal")
    void aTickAllocatesNothingWhileRecordingOrDeciding(String learn, String signal, @TempDir Path state)
            throws IOException {
        String second = learn.startsWith("task") ? "" : "[[classes]]\nname = 'other'\nbutton = 6\nled = 27\n";
        String toml = "rate = 50\n[[sensors]]\ntype = 'mpu6050'\n[[sensors]]\ntype = 'gpio'\npins = [4]\n"
                + "[controls]\nstatus_led = 23\nunknown_led = 24\n[[classes]]\nname = 'normal'\nbutton = 5\nled = 17\n"
                + "[[actions]]\nwhen = 'normal'\npin = 16\n[[actions]]\nunknown = true\npin = 16\nmode = 'toggle'\n"
                        .replace("unknown = true", learn.contains("anomaly") ? "when = 'anomaly'" : "unknown = true")
                + second + "[learn]\nseconds = 12\nsignal = '" + signal + "'\n" + learn;
        try (Rig rig = new Rig(toml, state)) {
            DeviceThreads threads = rig.device.threads();
            Runnable wave = () -> {
                rig.board.motion().perform(Gesture.WAVE);
                for (int tick = 0; tick < TICKS; tick++) {
                    threads.tick();
                }
            };
            rig.hold("normal", true);
            rig.pass(1000);
            assertThat(rig.status()).isEqualTo(DeviceStatus.RECORDING);
            assertThat(Allocation.bytes(1, wave)).isZero();
            rig.hold("normal", false);
            rig.pass(2000);
            if (!second.isEmpty()) {
                rig.teach("other", Gesture.CIRCLE, 2);
            }

            StringWriter decisions = new StringWriter();
            threads.logTo(new DecisionLog(decisions));
            assertThat(rig.status()).isEqualTo(DeviceStatus.READY);
            assertThat(Allocation.bytes(1, wave)).isZero();
            rig.device.step();
            assertThat(decisions.toString().lines()).hasSizeGreaterThan(3);
        }
    }

    @Test
    void noThreadOfAnIdleDeviceAllocates(@TempDir Path state) throws IOException {
        try (Rig rig = new Rig(Rig.recipe("tilt"), state)) {
            rig.teach("flat", Pose.FLAT);
            rig.pass(1000);
            DeviceThreads threads = rig.device.threads();

            assertThat(Allocation.bytes(1000, () -> {
                        threads.tick();
                        threads.catchUp();
                    }))
                    .isZero();
        }
    }
}
