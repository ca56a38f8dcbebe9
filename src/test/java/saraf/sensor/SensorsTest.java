package saraf.sensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.Mistake;
import saraf.board.I2cBus;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.fixed.Reading;
import saraf.sensor.driver.ReadResult;
import saraf.sensor.i2c.BusScan;

/** Sensors together: joining, limits, mistakes in their tables, and finding them on a bus. */
class SensorsTest {
    private static final String DESCRIBED = "type = 'registers'; address = 9; data = 0; channels = ['a', 'b']; ";

    private final SimulatedBoard board = new SimulatedBoard(new VirtualClock());

    @Test
    void joinsSensorsInOrderAndKeepsNamesApart() {
        Bench bench = new Bench(board, 10, "type = 'sht3x'; type = 'gpio'; pins = [4]; type = 'bmp280'");
        assertThat(bench.sensors.channels())
                .containsExactly("temperature", "humidity", "pin4", "temperature_2", "pressure");
        assertThat(bench.nextValues()).containsExactly(new double[] {20.6, 41, 1, 20.6, 1009}, within(0.5));
    }

    @Test
    void eachChannelHasItsUnit() {
        String tables = "type = 'mpu6050'; channels = ['gz', 'ax']; type = 'gpio'; pins = [4]; type = 'bme280';"
                + " type = 'bh1750'; type = 'ads1115'; " + DESCRIBED + "width = 1; unit = 'mA'";
        assertThat(Bench.sensors(10, tables).units())
                .containsExactly("°/s", "g", "", "°C", "hPa", "%", "lx", "V", "mA", "mA");
    }

    @Test
    void aSlowChipHoldsItsValueBesideAFastOne() {
        Bench bench = new Bench(board, 100, "type = 'bh1750'; type = 'mpu6050'");
        bench.next();
        board.surroundings().occupy(true);
        Set<Long> light = new HashSet<>();
        for (int i = 0; i < 30; i++) {
            assertThat(bench.tick()).isEqualTo(ReadResult.DATA);
            light.add(bench.sample[0]);
        }
        assertThat(light).hasSize(2);
        assertThat(bench.nextValues()[0]).isCloseTo(430, within(8.0));
    }

    @ParameterizedTest
    @CsvSource({"pull = 'up', 1 0", "invert = true, 0 1", "pull = 'down', 0 1"})
    void readsPins(String option, String expected) {
        Bench bench = new Bench(board, 10, "type = 'gpio'; pins = [23, 24]; " + option);
        board.press(24, true);
        assertThat(bench.next()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1000 | type = 'mpu6050' | I2C bus carries at most 529 samples | true",
                "2000 | type = 'mpu6050' | I2C bus carries at most 529 samples | false",
                "1000 | type = 'mpu6050'; channels = ['az'] | I2C bus carries at most 854 samples | true",
                "100 | type = 'bh1750' | bh1750 sensor gives at most 5.5 samples | false",
                "100 | type = 'bh1750'; type = 'sht3x' | sht3x sensor gives at most 59 samples | false",
                "50 | type = 'tcs34725' | tcs34725 sensor gives at most 41 samples | false",
                "400 | type = 'mpu6050'; type = 'lsm9ds1' | I2C bus carries at most 258 samples | true"
            })
    void refusesARateThatCannotBeMetBeforeTouchingAChip(int rate, String tables, String limit, boolean busHelps) {
        MemoryBoard slowBus = new MemoryBoard();
        assertThatThrownBy(() -> new Bench(slowBus, rate, tables))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("test.toml, line")
                .hasMessageContaining(limit)
                .matches(mistake -> mistake.getMessage().contains("i2c_arm_baudrate") == busHelps);
        assertThat(slowBus.writes).isEmpty();
    }

    @Test
    void refusesARateThatTheBusIsTimedTooSlowFor() {
        MemoryBoard slow = new MemoryBoard().set(0x75, "68").set(0x3F, "20 00");
        slow.transferNanos = 3_000_000;
        assertThatThrownBy(() -> new Bench(slow, 200, "type = 'mpu6050'"))
                .hasMessageContaining("rate is 200, but a sample takes 6 ms of its 5 ms on the bus. Lower rate to 166");
        assertThat(new Bench(slow, 100, "type = 'mpu6050'").sensors.timeBus(slow))
                .isEqualTo("a sample takes 6 ms of its 10 ms on the bus");
    }

    @Test
    void theTopRateAllowsForAnIdleBoard() {
        MemoryBoard pi4 = new MemoryBoard();
        pi4.idleHertz = 40_000;
        assertThat(Bench.sensors(200, "type = 'mpu6050'").topRate(pi4)).isEqualTo(Reading.of(211));
        assertThat(Bench.sensors(200, "type = 'mpu6050'; channels = ['ax', 'ay', 'az']")
                        .topRate(pi4))
                .isEqualTo(Reading.of(341));
    }

    @Test
    void theSenseHatsBarometerIsNotALightSensor() {
        board.attach("lps25h", 1, 0x5C);
        board.attach("hts221", 1, 0x5F);
        board.attach("bh1750", 1, 0x46);
        assertThat(BusScan.of(board.i2c(1))).map(BusScan.Found::type).containsExactly("sense-hat", "lps25h", "hts221");
    }

    @Test
    void namesTheChipThatIsThereInsteadAndLeavesItAlone() {
        MemoryBoard bmp280 = new MemoryBoard().set(0xD0, "58");
        assertThatThrownBy(() -> new Bench(bmp280, 1, "type = 'bme280'"))
                .hasMessage("test.toml, line 3: the chip at 0x76 on I2C bus 1 gives its identity as 0x58, not 0x60."
                        + " It seems to be a bmp280; change the sensor to that.");
        assertThat(bmp280.writes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "type = 'mpu6500' | line 3: type cannot be \"mpu6500\": give one of mpu6050, adxl345,",
                "type = 'mpu6050'; adress = 1 | line 4: [[sensors]] has no key 'adress': use one of type, bus, address,",
                "type = 'mpu6050'; address = 0xD0 | line 4: address must be from 0x08 to 0x77; halve",
                "type = 'mpu6050'; address = '0x68' | cannot be \"0x68\": give a whole number from 0 to 255, without quotes",
                "type = 'mpu6050'; range = 3 | line 4: range cannot be 3: give one of 2, 4, 8, 16",
                "type = 'mpu6050'; channels = ['x'] | has no channel 'x'; choose from ax, ay, az, gx, gy, gz",
                "type = 'mpu6050'; channels = [] | channels is empty",
                "type = 'bme280'; type = 'bmp280' | two sensors are at 0x76 on I2C bus 1",
                "type = 'gpio' | needs a line such as pins = [23, 24]",
                "type = 'gpio'; pins = [40] | pins cannot be 40: give a whole number from 0 to 27",
                "type = 'gpio'; pins = [4, 4] | each once",
                "type = 'gpio'; pins = [4, 5]; channels = ['a'] | a name for each of the 2 pins",
                "type = 'stream'; channels = ['a', 'A'] | empty or repeated name",
                "type = 'stream'; channels = ['a']; type = 'stream'; channels = ['b'] | there can be only one",
                DESCRIBED + "width = 2 | needs a line such as order =",
                DESCRIBED + "setup = [0x20, 0x57] | each write needs brackets of its own",
                DESCRIBED + "width = 1; scale = [1, 2, 3] | give one number, or a list of 2",
                DESCRIBED + "width = 1; positions = [0, 32] | at most 32 bytes, not 33"
            })
    void aMistakeNamesItsCure(String tables, String message) {
        assertThatThrownBy(() -> Bench.sensors(10, tables))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBusThatIsStuckLowIsNotAHundredChips() {
        assertThatThrownBy(() -> BusScan.of(new MemoryBoard())).hasMessageContaining("SDA is stuck low");
    }

    @Test
    void aSurveyNamesEveryChipAndWritesNothingButRegisterNumbers() {
        List<String> types = List.of(
                "lis3dh", "lsm9ds1-compass", "bh1750", "tcs34725", "sht3x", "ads1115", "adxl345", "mpu6050", "lsm9ds1");
        int[] addresses = {0x19, 0x1C, 0x5C, 0x29, 0x44, 0x48, 0x53, 0x69, 0x6A};
        List<BusScan.Found> expected = new ArrayList<>();
        for (int i = 0; i < addresses.length; i++) {
            board.attach(types.get(i), 1, addresses[i]);
            expected.add(
                    new BusScan.Found(addresses[i], types.get(i), !types.get(i).matches("bh.*|sht.*|ads.*")));
        }
        board.attach("bme280", 1, 0x76);
        board.attach("bmp280", 1, 0x77);
        board.attach("bme280", 1, 0x68);
        expected.add(new BusScan.Found(0x76, "bme280", true));
        expected.add(new BusScan.Found(0x77, "bmp280", true));
        expected.add(new BusScan.Found(0x68, "", false));
        I2cBus watched = (address, out, outLength, in, inLength) -> {
            boolean nameless = address == 0x5C || address == 0x44 || address == 0x48;
            assertThat(outLength).isLessThanOrEqualTo(nameless || inLength == 0 ? 0 : 1);
            return board.i2c(1).transfer(address, out, outLength, in, inLength);
        };
        assertThat(BusScan.of(watched)).containsExactlyInAnyOrderElementsOf(expected);
    }
}
