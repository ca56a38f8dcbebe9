package saraf.config;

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
import saraf.fixed.Reading;
import saraf.learn.Settings;

class ConfigTest {
    private static final String CHIP = "[[sensors]]\ntype = 'mpu6050'\n";

    private static Config parse(String toml) {
        return Config.parse(toml, Path.of("pot.toml"));
    }

    @Test
    void needsOnlyASensor() {
        Config config = parse(CHIP);

        assertThat(config.name()).isEqualTo("pot");
        assertThat(config.rate()).isEqualTo(Reading.of(100));
        assertThat(config.leds()).isEmpty();
        assertThat(config.web()).isNull();
        assertThat(config.mqtt()).isNull();
    }

    @Test
    void takesTrainingOptionsAsTomlValues() {
        Settings settings = parse(CHIP + "[learn]\nhidden = [16, 8]\nalpha = 1e-4\nwindow = '2s'\ntextbook = false")
                .settings();

        assertThat(settings.hidden()).containsExactly(16, 8);
        assertThat(settings.alpha())
                .isEqualTo(Settings.DEFAULT.with("alpha", "0.0001").alpha());
        assertThat(settings.window(Reading.of(100))).isEqualTo(200);
    }

    @Test
    void makesAClusterForEachClass() {
        Config config = parse(CHIP + "[learn]\ntask = 'cluster'\n[[classes]]\nled = 17\n[[classes]]\nled = 27");

        assertThat(config.settings().grid(new Settings.Grid(9, 9))).isEqualTo(new Settings.Grid(1, 2));
        assertThat(config.leds()).containsExactly(new Config.Part("cluster-1", 17), new Config.Part("cluster-2", 27));
    }

    @Test
    void clustersUntilAGivenMuHasSettled() {
        Config config = parse(CHIP + "[learn]\ntask = 'cluster'\nmu = 0.999");

        assertThat(Reading.format(config.seconds(), 2)).isEqualTo("46.05");
    }

    @Test
    void readsAFileFromWindows(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.toml"), "\uFEFFrate = 12.5\r\n" + CHIP.replace("\n", "\r\n"));

        assertThat(Config.read(file).rate()).isEqualTo(Reading.parse("12.5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rat = 100                                    | line 1: the top of the file has no key 'rat': use one of name, sensors, rate
            rate = 0                                     | line 1: rate cannot be 0: give a number from 0.001 to 2000
            rate = nan                                   | line 1: rate cannot be NaN
            rate = '100'                                 | line 1: rate cannot be "100": give a number, without quotes
            name = tilt                                  | line 1:
            [sensors];type = 'gpio'                      | line 1: sensors must be a list of tables
            [[sensors]];type = 'mpu6050';adress = 1      | line 3:
            [learn];network = 'cnn'                      | line 2: network cannot be 'cnn': give one of auto
            [learn];netwrok = 'bam'                      | line 2: [learn] has no key 'netwrok'
            [learn];window = '10min'                     | line 2: window cannot be '10min'
            [[classes]];led = 17                         | line 1: this class has no name
            [[classes]];name = 'a';led = 40              | line 3: led cannot be 40: give a whole number from 0 to 27
            [[classes]];name = 'a';[[classes]];name='a'  | line 4: two classes are named "a"
            [[classes]];name = 'a';button = 5;led = 5    | line 4: pin 5 is already used by the button on line 3
            [[sensors]];type='mpu6050';[controls];status_led = 2 | line 4: pin 2 is already used by I2C bus 1 (SDA)
            [[sensors]];type='gpio';pins=[4];[controls];status_led=4 | line 5: pin 4 is already used by the sensor on line 3
            [controls];learn_button = 4                  | line 2: next_button picks a class and learn_button
            [learn];task='anomaly';[[classes]];name='ok' | line 4: name cannot be "ok": give "normal" or "anomaly"
            [web];port = 70000                           | line 2: port cannot be 70000
            """)
    void namesTheFileLineAndCureOfAMistake(String lines, String message) {
        assertThatThrownBy(() -> parse(lines.replace(';', '\n')))
                .isInstanceOf(Mistake.class)
                .hasMessageStartingWith("pot.toml, " + message);
    }

    @Test
    void refusesEndlessNesting() {
        assertThatThrownBy(() -> parse("rate = " + "[".repeat(100_000))).isInstanceOf(Mistake.class);
    }
}
