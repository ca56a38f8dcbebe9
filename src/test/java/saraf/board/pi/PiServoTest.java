package saraf.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.board.simulated.VirtualClock;

/** A servo, against a stand-in for the kernel's files. */
class PiServoTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        "1f00098000.pwm, 12, 0",
        "1f00098000.pwm, 13, 1",
        "1f00098000.pwm, 18, 2",
        "1f00098000.pwm, 19, 3",
        "fe20c000.pwm, 18, 0",
        "3f20c000.pwm, 13, 1"
    })
    void findsTheHeadersChipWhateverItsNumberAndNeverTheFans(String device, int pin, int channel) throws IOException {
        chip(0, "1f0009c000.pwm");
        Path header = chip(2, device);
        assertThat(channel(pin)).isEqualTo(new PwmChannel(header, channel));
    }

    @Test
    void namesTheOverlayIfThereIsNoneOrItIsForOtherPins() throws IOException {
        assertThatThrownBy(() -> channel(18)).hasMessageEndingWith("reboot: dtoverlay=pwm-2chan");
        chip(0, "fe20c000.pwm");
        Path node = Files.createDirectories(root.resolve(Host.DEVICE_TREE + "/soc/gpio@7e200000/pwm_pins"));
        Files.write(node.resolve("brcm,pins"), new byte[] {0, 0, 0, 18, 0, 0, 0, 19});
        assertThat(channel(19).number()).isEqualTo(1);
        assertThatThrownBy(() -> channel(12)).hasMessageEndingWith("pwm-2chan,pin=12,func=4,pin2=13,func2=4");
        assertThatThrownBy(() -> channel(17)).hasMessageContaining("no hardware PWM");
    }

    @Test
    void startsLimpPulsesByTheAngleAndEndsLimp() throws IOException {
        Path files = Files.createDirectory(chip(0, "fe20c000.pwm").resolve("pwm0"));
        for (String name : List.of("period", "duty_cycle", "enable")) {
            Files.writeString(files.resolve(name), "1");
        }
        Path pulse = files.resolve("duty_cycle");

        PiServo servo = new PiServo(channel(18), new VirtualClock());
        assertThat(files.resolve("period")).hasContent("20000000");
        assertThat(pulse).hasContent("0");
        servo.turn(0);
        assertThat(pulse).hasContent("600000");
        servo.release();
        assertThat(pulse).hasContent("0");
        servo.turn(180);
        assertThat(pulse).hasContent("2400000");

        servo.close();
        servo.turn(90);
        assertThat(pulse).hasContent("0");
        assertThat(files.resolve("enable")).hasContent("0");
    }

    @Test
    void asksForItsChannelAndNamesTheGroupIfThatStaysOutOfReach() throws IOException {
        Path export = Files.createFile(chip(0, "1f00098000.pwm").resolve("export"));
        assertThatThrownBy(() -> new PiServo(channel(19), new VirtualClock())).hasMessageContaining("usermod -aG gpio");
        assertThat(export).hasContent("3");
    }

    private PwmChannel channel(int pin) {
        return PwmChannel.of(new Host(root, "aarch64"), pin);
    }

    private Path chip(int number, String device) throws IOException {
        Path chip = Files.createDirectories(root.resolve("sys/class/pwm/pwmchip" + number));
        Files.createSymbolicLink(
                chip.resolve("device"), Files.createDirectories(root.resolve("sys/devices/" + device)));
        return chip;
    }
}
