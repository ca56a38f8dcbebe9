package saraf.sensor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.sensor.driver.ReadResult;

/** Known bytes give known readings, and each chip is sent the settings that its maker documents. */
class DecodingTest {
    private static final String CALIBRATION_A =
            "70 6b 43 67 18 fc 7d 8e 43 d6 d0 0b 27 0b 8c 00 f9 ff 8c 3c f8 c6 70 17";
    private static final String CALIBRATION_B =
            "00 6e 8e 67 32 00 43 91 66 d6 d0 0b c3 1b 2c 00 f9 ff b4 2d e8 d1 88 13 00 4b";

    private final MemoryBoard board = new MemoryBoard();

    @Test
    void mpu6050() {
        board.set(0x75, "68").set(0x3B, "20 00 e0 00 00 01 f0 b0 ff 7d 00 83 00 00");
        Bench bench = new Bench(board, 100, "type = 'mpu6050'");
        assertThat(bench.next()).isEqualTo("1 -1 0.00012207 -2 2 0");
        assertThat(bench.sensors.clipping()).isFalse();
        assertThat(board.writes).containsExactly("6b 01", "6c 00", "19 00", "1a 03", "1b 08", "1c 08");
    }

    @Test
    void mpu6050WithChosenChannelsAndRanges() {
        board.set(0x75, "68").set(0x3B, "7f ff 00 00 08 00 00 00 00 a4 00 00 00 00");
        Bench bench =
                new Bench(board, 400, "type = 'MPU-6050'; channels = ['GX', 'az']; range = 16; gyro_range = 2000");
        assertThat(bench.next()).isEqualTo("10 1");
        assertThat(bench.sensors.channels()).containsExactly("gx", "az");
        assertThat(bench.sensors.clipping()).as("only ax is at its limit").isFalse();
        assertThat(board.writes).contains("1a 01", "1b 18", "1c 18");
        board.set(0x3F, "80 00");
        assertThat(bench.next()).isEqualTo("10 -16");
        assertThat(bench.sensors.clipping()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"70", "71", "72", "73", "74", "98", "12", "af"})
    void lookAlikesWorkAndGetTheirOwnFilter(String identity) {
        board.set(0x75, identity).set(0x3F, "20 00");
        assertThat(new Bench(board, 100, "type = 'mpu6050'").next()).isEqualTo("0 0 1 0 0 0");
        assertThat(board.writes).contains("1d 03");
    }

    @Test
    void mpu6050ThatReadsAllZerosIsAsleep() {
        Bench bench = new Bench(board.set(0x75, "68"), 10, "type = 'mpu6050'");
        assertThat(bench.tick()).isEqualTo(ReadResult.FAULT);
    }

    @Test
    void adxl345() {
        board.set(0x00, "e5").set(0x32, "00 01 00 ff ff 01");
        Bench bench = new Bench(board, 100, "type = 'adxl345'; range = 2");
        assertThat(bench.next()).isEqualTo("1 -1 1.99609375");
        assertThat(bench.sensors.clipping()).isTrue();
        assertThat(board.writes).containsExactly("2c 0b", "31 08", "38 00", "2d 08");
    }

    @ParameterizedTest
    @CsvSource({
        "2, 245, 0.499712 0 0 0 -8.75 0, 20 67, 10 60",
        "4, 500, 0.999424 0 0 0 -17.5 0, 20 77, 10 68",
        "8, 500, 1.998848 0 0 0 -17.5 0, 20 7f, 10 68",
        "16, 2000, 5.996544 0 0 0 -70 0, 20 6f, 10 78"
    })
    void lsm9ds1(int range, int gyroRange, String expected, String accelSetting, String gyroSetting) {
        board.set(0x0F, "68").set(0x28, "00 20").set(0x1A, "18 fc");
        String table = "type = 'lsm9ds1'; range = " + range + "; gyro_range = " + gyroRange;
        assertThat(new Bench(board, 100, table).next()).isEqualTo(expected);
        assertThat(board.writes).contains(accelSetting, gyroSetting);
    }

    @ParameterizedTest
    @CsvSource({"10, 20 37", "50, 20 57", "119, 20 96", "400, 20 b5"})
    void lsm9ds1OutrunsTheRateBehindTheNarrowestFilter(int rate, String setting) {
        new Bench(board.set(0x0F, "68"), rate, "type = 'lsm9ds1'").next();
        assertThat(board.writes).contains(setting);
    }

    @ParameterizedTest
    @CsvSource({"mpu6050, az, 1, 13", "mpu6050, gz, -2, 13", "lsm9ds1, ax, 0.999424, 13", "lsm9ds1, gy, -17.5, 13"})
    void readsOnlyTheSensorWhoseChannelsAreChosen(String type, String channel, String expected, int bytes) {
        board.set(0x75, "68").set(0x3F, "20 00").set(0x47, "ff 7d");
        board.set(0x0F, "68").set(0x28, "00 20").answer(0x18, "00 00 18 fc 00 00");
        Bench bench = new Bench(board, 10, "type = '" + type + "'; channels = ['" + channel + "']");
        bench.next();
        board.bytes = 0;
        assertThat(bench.next()).isEqualTo(expected);
        assertThat(board.bytes).isEqualTo(bytes);
    }

    @Test
    void lps25h() {
        board.set(0x0F, "bd").answer(0xA8, "00 54 3f 30 df");
        assertThat(new Bench(board, 10, "type = 'lps25h'").next()).isEqualTo("1013.25 25");
        assertThat(board.writes).containsExactly("10 05", "21 00", "20 c4");
    }

    @Test
    void hts221BetweenItsTwoPointsAndNeverAboveAHundredPercent() {
        // 20% and 80% read as 1,000 and -5,000; 10 and 40 degrees read as -100 and 500.
        board.set(0x0F, "bc").set(0xB0, "28 a0 50 40 00 c4 e8 03 00 00 78 ec 9c ff f4 01");
        Bench bench = new Bench(board.set(0xA8, "30 f8 c9 00"), 10, "type = 'hts221'");
        assertThat(bench.next()).isEqualTo("25.05 50");
        assertThat(board.writes).containsExactly("20 87");
        board.set(0xA8, "00 80 d4 fe");
        assertThat(bench.next()).isEqualTo("0 100");
    }

    @Test
    void hts221WithoutCalibrationGivesNoData() {
        assertThat(new Bench(board.set(0x0F, "bc"), 10, "type = 'hts221'").tick())
                .isEqualTo(ReadResult.FAULT);
    }

    @Test
    void lsm9ds1Compass() {
        board.set(0x0F, "3d").set(0xA8, "e8 03 18 fc 00 00");
        assertThat(new Bench(board, 50, "type = 'lsm9ds1-compass'").next()).isEqualTo("0.14 -0.14 0");
    }

    @Test
    void bmp280() {
        board.set(0xD0, "58").set(0x88, CALIBRATION_A).set(0xF7, "65 5a c0 7e ed 00");
        assertThat(new Bench(board, 10, "type = 'bmp280'").next()).isEqualTo("25.0825 1006.5326");
    }

    @Test
    void bme280() {
        board.set(0xD0, "60").set(0x88, CALIBRATION_B).set(0xE1, "6e 01 00 13 27 03 1e");
        board.set(0xF7, "56 c3 00 7e c1 00 7b 52");
        assertThat(new Bench(board, 10, "type = 'bme280'").next()).isEqualTo("21.6895 968.0735 64.9414");
        assertThat(board.writes).startsWith("f4 00", "f5 00", "f2 01", "f4 25");
    }

    @Test
    void bme280WithoutCalibrationGivesNoData() {
        Bench bench = new Bench(board.set(0xD0, "60"), 10, "type = 'bme280'");
        assertThat(bench.tick()).isEqualTo(ReadResult.FAULT);
    }

    @Test
    void ads1115() {
        Bench bench = new Bench(board.answer(0, "33 81"), 300, "type = 'ads1115'");
        assertThat(bench.next()).isEqualTo("1.648125");
        assertThat(board.writes).startsWith("01 c3 e3");
    }

    @Test
    void ads1115BelowGroundOnItsFinestRange() {
        Bench bench = new Bench(board.answer(0, "ff fe"), 100, "type = 'ads1115'; channels = ['a3']; range = 0.256");
        assertThat(bench.next()).isEqualTo("-0.000015625");
        assertThat(board.writes).startsWith("01 fb a3");
    }

    @Test
    void tcs34725() {
        board.set(0x92, "44").set(0xB4, "00 10 00 08 00 04 00 04");
        Bench bench = new Bench(board, 25, "type = 'tcs34725'");
        assertThat(bench.next()).isEqualTo("2048 1024 1024 4096");
        assertThat(bench.sensors.clipping()).isFalse();
        assertThat(board.writes).containsExactly("81 f6", "8f 01", "80 03");
        board.set(0xB4, "00 1e");
        bench.next();
        assertThat(bench.sensors.clipping()).isTrue();
    }

    @Test
    void tcs34725InSharesEvenInTheDark() {
        Bench bench = new Bench(board.set(0x92, "44"), 25, "type = 'tcs34725'; shares = true");
        assertThat(bench.next()).isEqualTo("0 0 0 0");
        board.set(0xB4, "00 10 00 08 00 04 00 04");
        assertThat(bench.next()).isEqualTo("0.5 0.25 0.25 4096");
    }

    @Test
    void bh1750() {
        Bench bench = new Bench(board.answer(256, "83 90"), 5, "type = 'bh1750'");
        assertThat(bench.next()).isEqualTo("28066.666666667");
        assertThat(board.writes).startsWith("01", "42", "65", "20");
        board.answer(256, "00 00");
        assertThat(bench.next()).as("one 0 may be a reset").isEqualTo("28066.666666667");
        assertThat(bench.next()).isEqualTo("0");
    }

    @Test
    void sht3x() {
        Bench bench = new Bench(board.answer(256, "66 66 93 be ef 92"), 10, "type = 'sht3x'");
        assertThat(bench.next()).isEqualTo("25 74.584573129");
        assertThat(board.writes).startsWith("24 00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"66 67 93 80 00 a2", "66 66 93 80 00 a3", "ff ff ff ff ff ff", "00 00 00 00 00 00"})
    void sht3xWithABadChecksumIsAFault(String reply) {
        Bench bench = new Bench(board.answer(256, reply), 10, "type = 'sht3x'");
        assertThat(bench.tick()).isEqualTo(ReadResult.FAULT);
        assertThat(bench.sensors.fault()).startsWith("The sht3x sensor at 0x44 on I2C bus 1 sent damaged data.");
    }

    @Test
    void describedLis3dh() {
        board.set(0x0F, "33").set(0xA8, "00 20 f0 ff 00 80");
        Bench bench = new Bench(board, 100, ChipContractTest.LIS3DH);
        assertThat(bench.next()).isEqualTo("1.024 -0.002 -4.096");
        assertThat(bench.sensors.clipping()).isTrue();
        assertThat(board.writes).containsExactly("20 57", "23 98");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "width = 1 | -13 -128",
                "width = 1; signed = false; scale = [1, 0.5]; offset = -40 | 203 24",
                "order = 'big'; scale = 0.1 | -320 25.8",
                "order = 'big'; width = 3; signed = false; shift = 4 | 997376 8240",
                "order = 'little'; width = 4; positions = [2, 0] | 67305985 33652979"
            })
    void describedLayouts(String layout, String expected) {
        board.set(0x10, "f3 80 01 02 03 04");
        String table = "type = 'registers'; address = 0x40; data = 0x10; channels = ['a', 'b']; " + layout;
        assertThat(new Bench(board, 10, table).next()).isEqualTo(expected);
    }

    @Test
    void describedSetUpWaitsWithoutBlocking() {
        String table = "type = 'registers'; address = 0x40; data = 0; channels = ['a']; width = 1; ";
        Bench bench = new Bench(board, 100, table + "setup = [[0x7e, 0xb6], 25, [0x7e, 0x11, 0x22]]");
        bench.tick();
        bench.tick();
        assertThat(board.writes).containsExactly("7e b6");
        assertThat(bench.tick()).isEqualTo(ReadResult.WAITING);
        assertThat(board.writes).containsExactly("7e b6", "7e 11 22");
        assertThat(bench.next()).isEqualTo("0");
        assertThat(bench.tick()).as("the overwritten reset is not checked").isEqualTo(ReadResult.DATA);
    }
}
