package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.toml.Section;

/** The Sense HAT's HTS221: degrees Celsius, and relative humidity in percent. */
public final class Hts221 extends Chip {
    private static final int WHO_AM_I = 0x0F;
    private static final int CTRL_REG1 = 0x20;
    private static final int HUMIDITY_OUT = 0x28;
    private static final int CALIBRATION = 0x30;
    private static final int BURST = 0x80;

    private static final int WHOLE_WORDS_AT_12_HZ = 0x87;
    private static final long PERIOD_NANOS = 80 * Clock.MILLISECOND;

    static final ChipType TYPE = new ChipType("hts221", List.of(0x5F), WHO_AM_I, List.of(0xBC));

    private static final List<String> CHANNELS = List.of("temperature", "humidity");

    /** The factory's two points for each channel: the counts, and the readings that they stand for. */
    private final int[][] counts = new int[2][2];

    private final long[][] readings = new long[2][2];

    public Hts221(Section table) {
        super(table, TYPE, CHANNELS, CHANNELS);
    }

    @Override
    String unit(int channel) {
        return channel == 0 ? "°C" : "%";
    }

    @Override
    void setUp() {
        wire.read(BURST | CALIBRATION, 16);
        for (int point = 0; point < 2; point++) {
            // Eighths of a degree, whose top two bits are in a byte that both points share; and halves of a percent.
            int topBits = (wire.byteAt(5) >> (2 * point)) & 0x03;
            readings[0][point] = Reading.of(topBits << Byte.SIZE | wire.byteAt(2 + point)) / 8;
            counts[0][point] = (short) wire.littleEndian(12 + 2 * point);
            readings[1][point] = Reading.of(wire.byteAt(point)) / 2;
            counts[1][point] = (short) wire.littleEndian(6 + 4 * point);
        }
        require(counts[0][0] != counts[0][1] && counts[1][0] != counts[1][1], Fault.GARBLED);
        wire.write(CTRL_REG1, WHOLE_WORDS_AT_12_HZ);
        pause(3 * PERIOD_NANOS);
    }

    @Override
    boolean collect() {
        wire.read(BURST | HUMIDITY_OUT, 4);
        set(0, interpolate(0, (short) wire.littleEndian(2)), false);
        set(1, Math.max(0, Math.min(Reading.of(100), interpolate(1, (short) wire.littleEndian(0)))), false);
        requireSetting(CTRL_REG1, WHOLE_WORDS_AT_12_HZ);
        // Beside a faster chip, it is not asked for the same value again.
        pause(PERIOD_NANOS / 2);
        return true;
    }

    @Override
    int busBytes() {
        return 11;
    }

    @Override
    long periodNanos(int hertz) {
        return PERIOD_NANOS;
    }

    private long interpolate(int channel, int measured) {
        long rise = readings[channel][1] - readings[channel][0];
        int run = counts[channel][1] - counts[channel][0];
        return readings[channel][0] + rise * (measured - counts[channel][0]) / run;
    }
}
