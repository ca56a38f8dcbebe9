package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.toml.Section;

/** The Sense HAT's LSM9DS1: acceleration in g, and spin in degrees a second. */
public final class Lsm9ds1 extends Chip {
    static final int WHO_AM_I = 0x0F;

    /** ST's chips stop a few counts short of 32,767. */
    static final int LIMIT = 32_700;

    private static final int CTRL_REG1_G = 0x10;
    private static final int OUT_G = 0x18;
    private static final int CTRL_REG6_XL = 0x20;
    private static final int CTRL_REG8 = 0x22;
    private static final int CTRL_REG9 = 0x23;
    private static final int OUT_XL = 0x28;
    private static final int WHOLE_WORDS_IN_BURSTS = 0x44;
    private static final int SPEED_SHIFT = 5;
    private static final int RANGE_SHIFT = 3;

    static final ChipType TYPE = new ChipType("lsm9ds1", List.of(0x6A, 0x6B), WHO_AM_I, List.of(0x68));

    private static final List<String> CHANNELS = List.of("ax", "ay", "az", "gx", "gy", "gz");

    /** For codes 1 to 6, rounded down. */
    private static final List<Integer> RATES = List.of(14, 59, 119, 238, 476, 952);

    /** For each rate, an anti-alias filter of 50, 105, 211 or 408 Hz. Left to itself, the chip takes 408 when slow. */
    private static final int[] FILTERS = {7, 7, 7, 6, 5, 4};

    /** For each range, its code and the size of one count as a reading. Neither follows from the range itself. */
    private static final int[] ACCEL_CODES = {0, 2, 3, 1};

    private static final long[] ACCEL_STEPS = {61_000, 122_000, 244_000, 732_000};
    private static final int[] GYRO_CODES = {0, 1, 3};
    private static final long[] GYRO_STEPS = {8_750_000, 17_500_000, 70_000_000};

    private final int range;
    private final int gyroRange;
    private final int speed;
    private final boolean accelerates;
    private final boolean spins;

    public Lsm9ds1(Section table, long rate) {
        super(table, TYPE, CHANNELS, CHANNELS);
        range = table.choice("range", 4, List.of(2, 4, 8, 16));
        gyroRange = table.choice("gyro_range", 500, List.of(245, 500, 2000));
        speed = outrunning(rate, RATES);
        accelerates = wantsAxes(0);
        spins = wantsAxes(3);
    }

    @Override
    String unit(int channel) {
        return channel < 3 ? "g" : "°/s";
    }

    @Override
    void setUp() {
        wire.write(CTRL_REG8, WHOLE_WORDS_IN_BURSTS);
        // Another program may have left the FIFO on, or the gyroscope asleep.
        wire.write(CTRL_REG9, 0);
        wire.write(CTRL_REG6_XL, control(ACCEL_CODES[range]) | FILTERS[speed]);
        wire.write(CTRL_REG1_G, control(GYRO_CODES[gyroRange]));
        pause(100 * Clock.MILLISECOND + 3 * Clock.SECOND / RATES.get(speed));
    }

    @Override
    boolean collect() {
        if (accelerates) {
            wire.read(OUT_XL, 6);
            setAxes(0, ACCEL_STEPS[range], LIMIT);
        }
        if (spins) {
            wire.read(OUT_G, 6);
            setAxes(3, GYRO_STEPS[gyroRange], LIMIT);
        }
        requireSetting(CTRL_REG1_G, control(GYRO_CODES[gyroRange]));
        return true;
    }

    @Override
    int busBytes() {
        return accelerates && spins ? 22 : 13;
    }

    @Override
    long periodNanos(int hertz) {
        return Clock.SECOND / 952;
    }

    private int control(int rangeCode) {
        return (speed + 1) << SPEED_SHIFT | rangeCode << RANGE_SHIFT;
    }
}
