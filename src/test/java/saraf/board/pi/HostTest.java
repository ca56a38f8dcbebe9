package saraf.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.Mistake;

/** The checks that need no Pi. Permissions and the real libraries are checked on the emulated one. */
class HostTest {
    @TempDir
    Path root;

    @Test
    void aLaptopIsToldOfTheSimulator() {
        Host laptop = new Host(root, "amd64");
        assertThatThrownBy(() -> laptop.requireI2c(1))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("--simulate");
        assertThatThrownBy(laptop::requireGpio).isInstanceOf(Mistake.class).hasMessageContaining("--simulate");
    }

    @Test
    void aMissingBusGetsTheCommandThatTurnsItOn() throws IOException {
        Host pi = new Host(root, "aarch64");
        assertThatThrownBy(() -> pi.requireI2c(1)).hasMessageEndingWith("sudo raspi-config nonint do_i2c 0");
        Path device =
                Files.createFile(Files.createDirectory(root.resolve("dev")).resolve("i2c-1"));
        assertThat(pi.requireI2c(1)).isEqualTo(device);
        assertThatThrownBy(() -> pi.requireI2c(3)).hasMessageContaining("overlay");
        assertThatThrownBy(pi::requireGpio).hasMessageContaining("no /dev/gpiochip0");
    }

    @Test
    void readsTheSpeedOfABusFromTheDeviceTree() throws IOException {
        Path node = Files.createDirectories(root.resolve("sys/bus/i2c/devices/i2c-1/of_node"));
        Files.write(node.resolve("clock-frequency"), new byte[] {0x00, 0x06, 0x1A, (byte) 0x80});
        assertThat(new Host(root, "arm").i2cHertz(1)).isEqualTo(400_000);
        assertThat(new Host(root, "arm").i2cHertz(0)).isEqualTo(100_000);
    }

    @Test
    void anyBoardThatSaysItIsARaspberryPiIsOne() throws IOException {
        Host host = describe("radxa,rock-5b\0rockchip,rk3588\0");
        assertThatThrownBy(host::model).hasMessageContaining("not a Raspberry Pi");
        assertThat(describe("raspberrypi,9-model-z\0").model()).isEqualTo("Raspberry Pi 9");
    }

    @ParameterizedTest
    @CsvSource({
        "2711, #core_freq_min=500, 40000",
        "2711, core_freq_min=500, 100000",
        "2837, dtparam=i2c_arm=on, 62500",
        "2712, dtparam=i2c_arm=on, 100000"
    })
    void knowsHowFarAnIdleBusSlows(String chip, String setting, int hertz) throws IOException {
        Path boot = Files.createDirectories(root.resolve("boot/firmware"));
        Files.writeString(boot.resolve("config.txt"), "[all]\n" + setting + "\n");
        assertThat(describe("raspberrypi,x\0brcm,bcm" + chip + "\0").idleI2cHertz(1))
                .isEqualTo(hertz);
    }

    private Host describe(String compatible) throws IOException {
        Path tree = Files.createDirectories(root.resolve(Host.DEVICE_TREE));
        Files.writeString(tree.resolve("compatible"), compatible);
        Files.writeString(tree.resolve("model"), "Raspberry Pi 9\0");
        return new Host(root, "aarch64");
    }
}
