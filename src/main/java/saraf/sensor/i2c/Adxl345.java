package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.toml.Section;

/** The ADXL345: acceleration in g. */
public final class Adxl345 extends Chip {
    private static final int DEVID = 0x00;
    private static final int BW_RATE = 0x2C;
    private static final int POWER_CTL = 0x2D;
    private static final int DATA_FORMAT = 0x31;
    private static final int DATA = 0x32;
    private static final int FIFO_CTL = 0x38;
    private static final int MEASURE = 0x08;
    private static final int FULL_RESOLUTION = 0x08;
    private static final int COUNTS_PER_G = 256;

    static final ChipType TYPE = new ChipType("adxl345", List.of(0x53, 0x1D), DEVID, List.of(0xE5));

    private static final List<String> CHANNELS = List.of("ax", "ay", "az");
    private static final List<Integer> RANGES = List.of(2, 4, 8, 16);
    private static final List<Integer> RATES = List.of(25, 50, 100, 200, 400, 800, 1600);
    private static final int FIRST_RATE_CODE = 0x08;

    private final int range;
    private final int speed;

    public Adxl345(Section table, long rate) {
        super(table, TYPE, CHANNELS, CHANNELS);
        // At full resolution a count is the same size in every range, so the widest costs nothing.
        range = table.choice("range", 16, RANGES);
        speed = outrunning(rate, RATES);
    }

    @Override
    String unit(int channel) {
        return "g";
    }

    @Override
    void setUp() {
        wire.write(BW_RATE, FIRST_RATE_CODE + speed);
        wire.write(DATA_FORMAT, FULL_RESOLUTION | range);
        wire.write(FIFO_CTL, 0);
        wire.write(POWER_CTL, MEASURE);
        pause(2 * Clock.SECOND / RATES.get(speed));
    }

    @Override
    boolean collect() {
        wire.read(DATA, 6);
        setAxes(0, Reading.ONE / COUNTS_PER_G, RANGES.get(range) * COUNTS_PER_G - 1);
        requireSetting(POWER_CTL, MEASURE);
        return true;
    }

    @Override
    int busBytes() {
        return 13;
    }

    @Override
    long periodNanos(int hertz) {
        return Clock.SECOND / 800;
    }
}
