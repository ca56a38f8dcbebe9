package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.toml.Section;

/** The LSM9DS1's magnetometer, which is a chip of its own on the bus: the magnetic field in gauss. */
public final class Lsm9ds1Compass extends Chip {
    private static final int CTRL_REG1_M = 0x20;
    private static final int CTRL_REG2_M = 0x21;
    private static final int CTRL_REG3_M = 0x22;
    private static final int CTRL_REG4_M = 0x23;
    private static final int CTRL_REG5_M = 0x24;
    private static final int OUT_M = 0x28;
    private static final int BURST = 0x80;
    private static final int BEST_XY_AT_80_HZ = 0xFC;
    private static final int BEST_Z = 0x0C;
    private static final int WHOLE_WORDS = 0x40;
    private static final int CONTINUOUS = 0;
    private static final int RANGE_SHIFT = 5;

    static final ChipType TYPE = new ChipType("lsm9ds1-compass", List.of(0x1C, 0x1E), Lsm9ds1.WHO_AM_I, List.of(0x3D));

    private static final List<String> CHANNELS = List.of("mx", "my", "mz");
    private static final long[] STEPS = {140_000, 290_000, 430_000, 580_000};

    private final int range;

    public Lsm9ds1Compass(Section table) {
        super(table, TYPE, CHANNELS, CHANNELS);
        range = table.choice("range", 4, List.of(4, 8, 12, 16));
    }

    @Override
    String unit(int channel) {
        return "gauss";
    }

    @Override
    void setUp() {
        wire.write(CTRL_REG1_M, BEST_XY_AT_80_HZ);
        wire.write(CTRL_REG2_M, range << RANGE_SHIFT);
        wire.write(CTRL_REG4_M, BEST_Z);
        wire.write(CTRL_REG5_M, WHOLE_WORDS);
        wire.write(CTRL_REG3_M, CONTINUOUS);
        pause(40 * Clock.MILLISECOND);
    }

    @Override
    boolean collect() {
        wire.read(BURST | OUT_M, 6);
        setAxes(0, STEPS[range], Lsm9ds1.LIMIT);
        requireSetting(CTRL_REG1_M, BEST_XY_AT_80_HZ);
        return true;
    }

    @Override
    int busBytes() {
        return 13;
    }

    @Override
    long periodNanos(int hertz) {
        return Clock.SECOND / 80;
    }
}
