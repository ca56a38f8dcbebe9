package saraf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.cli.setup.ConfigTemplate;
import saraf.config.Config;
import saraf.sensor.Sensors;
import saraf.sensor.i2c.BusScan;

/** Recipes, fitted to the chips on a simulated bus. */
class InitTest {
    private final SimulatedBoard board = new SimulatedBoard(new VirtualClock());
    private final List<String> notes = new ArrayList<>();

    @Test
    void offersEveryRecipe() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("device-config"))) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".toml", "")))
                    .containsExactlyInAnyOrder(ConfigTemplate.NAMES.split(", "));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tilt, mpu6050, 0x69, ax ay az",
        "tilt, adxl345, 0x1D, ax ay az",
        "tilt, lsm9ds1, 0x6A, ax ay az",
        "gestures, lsm9ds1, 0x6B, ax ay az gx gy gz",
        "gestures, lis3dh, 0x19, ax ay az",
        "machine-health, lis3dh, 0x18, ax ay az",
        "lis3dh, lis3dh, 0x19, ax ay az",
        "colour-sorter, tcs34725, 0x29, red green blue"
    })
    void theResultOpensOnTheChipThatWasFound(String recipe, String chip, int address, String channels) {
        board.attach(chip, 1, address);
        Sensors sensors = Config.parse(fit(recipe), Path.of("out.toml")).sensors();
        sensors.open(board);
        assertThat(sensors.channels()).containsExactly(channels.split(" "));
    }

    @Test
    void saysWhatIsMissingAndOffersWhatIsSpare() {
        board.attach("bme280", 1, 0x77);
        board.attach("ads1115", 1, 0x49);
        assertThat(ConfigTemplate.suiting(BusScan.of(board.i2c(1))).name()).isEqualTo("occupancy");
        assertThat(fit("occupancy"))
                .startsWith("# Room occupancy")
                .contains("[[sensors]]\ntype = \"bme280\"\naddress = 0x77\n\n")
                .endsWith("# [[sensors]]\n# type = \"ads1115\"\n# address = 0x49\n");
        assertThat(notes).singleElement().asString().contains("bh1750 was not found");
    }

    @Test
    void aSenseHatGetsItsOwnRecipeAndIsOfferedItsOtherChips() {
        List<String> chips = List.of("lsm9ds1-compass", "tcs34725", "bh1750", "lps25h", "hts221", "lsm9ds1");
        int[] addresses = {0x1C, 0x29, 0x46, 0x5C, 0x5F, 0x6A};
        IntStream.range(0, addresses.length).forEach(i -> board.attach(chips.get(i), 1, addresses[i]));
        assertThat(ConfigTemplate.suiting(BusScan.of(board.i2c(1))).name()).isEqualTo("sense-hat");

        String everything = fit("sense-hat").replaceAll("(?m)^# (\\[\\[|type =|address =)", "$1");
        Sensors sensors = Config.parse(everything, Path.of("out.toml")).sensors();
        sensors.open(board);
        assertThat(String.join(" ", sensors.channels()))
                .isEqualTo("ax ay az mx my mz red green blue clear pressure temperature temperature_2 humidity");
        assertThat(notes).isEmpty();
    }

    @Test
    void everyRecipeKeepsOffTheSenseHatsPins() {
        assertThatThrownBy(() -> Config.parse("[controls]\nstatus_led = 23\nsense_hat = true", Path.of("a.toml")))
                .hasMessageContaining("pin 23 is already used by the Sense HAT");
        for (String name : ConfigTemplate.NAMES.split(", ")) {
            String text = ConfigTemplate.named(name).text();
            String controls = text.contains("[controls]") ? text : text + "[controls]\n";
            String withHat =
                    controls.replaceAll("sense_hat.*", "").replaceFirst("\\[controls].*", "$0\nsense_hat = true");
            assertThat(Config.parse(withHat, Path.of(name)).controls().senseHat())
                    .isTrue();
        }
    }

    @Test
    void neverReplacesAFileUnasked(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.toml"), "mine");
        assertThat(init("arduino-serial", "-o", file.toString())).isEqualTo(2);
        assertThat(file).hasContent("mine");
        assertThat(init("arduino-serial", "-o", file.toString(), "--force")).isZero();
        assertThat(Config.read(file).name()).isEqualTo("arduino-serial");
        assertThat(init("../absent", "-o", "-")).isEqualTo(2);
    }

    private String fit(String recipe) {
        return ConfigTemplate.named(recipe).fitted(BusScan.of(board.i2c(1)), board, notes::add);
    }

    private static int init(String... options) {
        PrintWriter quiet = new PrintWriter(new StringWriter());
        return Main.run(
                quiet,
                quiet,
                Stream.concat(Stream.of("init"), Stream.of(options)).toArray(String[]::new));
    }
}
