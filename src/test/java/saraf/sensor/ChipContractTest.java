package saraf.sensor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import saraf.Allocation;
import saraf.Mistake;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.fixed.Reading;
import saraf.sensor.driver.ReadResult;

/** What every driver promises, shown on its simulated chip. */
class ChipContractTest {
    static final String LIS3DH = "type = 'registers'; address = 0x18; identity = [0x0F, 0x33];"
            + " setup = [[0x20, 0x57], [0x23, 0x98]]; data = 0xA8; channels = ['ax', 'ay', 'az']; order = 'little';"
            + " shift = 4; scale = 0.002";

    /** A chip, and what it should read while it lies flat in an empty room. */
    record Case(String table, int rate, double tolerance, double... truth) {
        @Override
        public String toString() {
            return table;
        }
    }

    private final SimulatedBoard board = new SimulatedBoard(new VirtualClock());

    static List<Case> chips() {
        return List.of(
                new Case("type = 'mpu6050'", 100, 0.35, 0, 0, 1, 0, 0, 0),
                new Case("type = 'mpu6050'; channels = ['az']; range = 16", 1000, 0.03, 1),
                new Case("type = 'adxl345'", 800, 0.03, 0, 0, 1),
                new Case("type = 'lsm9ds1'; channels = ['ax', 'az']; range = 16", 100, 0.03, 0, 1),
                new Case("type = 'lsm9ds1-compass'; range = 8", 50, 0.02, 0.2, 0, -0.4),
                new Case(LIS3DH, 100, 0.03, 0, 0, 1),
                new Case("type = 'bme280'", 100, 0.5, 20.6, 1009, 41),
                new Case("type = 'bmp280'", 100, 0.2, 20.6, 1009),
                new Case("type = 'hts221'", 10, 0.5, 20.6, 41),
                new Case("type = 'lps25h'", 25, 0.2, 1009, 20.6),
                new Case("type = 'mpu6050'; channels = ['gy']", 100, 0.35, 0),
                new Case("type = 'sht3x'", 50, 0.5, 20.6, 41),
                new Case("type = 'tcs34725'; gain = 16", 25, 50, 528, 528, 440, 1496),
                new Case("type = 'bh1750'; range = 120000", 10, 9, 25),
                new Case("type = 'ads1115'; channels = ['a3', 'a0', 'a2', 'a1']", 100, 0.003, 0.1, 1.65, 2.5, 0.8));
    }

    @ParameterizedTest
    @MethodSource("chips")
    void readsTheTruthFromTheFirstSampleOnAndNeverSleeps(Case chip) {
        Bench bench = new Bench(board, chip.rate(), chip.table());
        assertThat(bench.nextValues()).containsExactly(chip.truth(), within(chip.tolerance()));
        for (int i = 0; i < 100; i++) {
            long expected = board.clock().nanos() + 1_000_000_000 / chip.rate();
            assertThat(bench.tick()).isEqualTo(ReadResult.DATA);
            assertThat(board.clock().nanos()).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("chips")
    void isAtFaultWhileUnpluggedAndThenCarriesOn(Case chip) {
        Bench bench = new Bench(board, chip.rate(), chip.table());
        bench.next();
        board.connect(false);
        for (int i = 0; i < chip.rate(); i++) {
            assertThat(bench.tick()).isEqualTo(ReadResult.FAULT);
        }
        assertThat(bench.sensors.fault()).contains("does not answer. Check its wires");
        board.connect(true);
        assertThat(bench.nextValues()).containsExactly(chip.truth(), within(chip.tolerance()));
    }

    @ParameterizedTest
    @MethodSource("chips")
    void neverGivesAWrongSampleAmidResetsAndBusErrors(Case chip) {
        Bench bench = new Bench(board, chip.rate(), chip.table());
        bench.next();
        Random random = new Random(7);
        int samples = 0;
        int ticks = 20 * chip.rate();
        for (int i = 0; i < ticks; i++) {
            switch (random.nextInt(2 * chip.rate())) {
                case 0 -> board.brownOut();
                case 1 -> board.glitch(1);
                default -> {}
            }
            if (bench.tick() == ReadResult.DATA) {
                samples++;
                for (int channel = 0; channel < bench.sample.length; channel++) {
                    assertThat((double) bench.sample[channel] / Reading.ONE)
                            .isCloseTo(chip.truth()[channel], within(chip.tolerance()));
                }
            }
        }
        assertThat(samples).isBetween(ticks / 2, ticks - 1);
    }

    @ParameterizedTest
    @MethodSource("chips")
    void allocatesNothingEvenWhileRecovering(Case chip) {
        Bench bench = new Bench(board, chip.rate(), chip.table());
        bench.next();
        int[] ticks = {0};
        assertThat(Allocation.bytes(10_000, () -> {
                    board.connect(++ticks[0] % 1000 != 0);
                    bench.tick();
                    bench.sensors.clipping();
                }))
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("chips")
    void saysWhatToCheckWhenItIsAbsent(Case chip) {
        assertThatThrownBy(() -> Bench.sensors(chip.rate(), chip.table()).open(board))
                .isInstanceOf(Mistake.class)
                .hasMessageMatching("test.toml, line \\d+: no chip answers at 0x.. on I2C bus 1.*saraf doctor");
    }
}
