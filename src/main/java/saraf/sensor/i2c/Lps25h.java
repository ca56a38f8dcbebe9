package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.fixed.Wide;
import saraf.toml.Section;

/** The Sense HAT's barometer, an LPS25H or LPS25HB: hectopascals, and degrees Celsius. */
public final class Lps25h extends Chip {
    private static final int WHO_AM_I = 0x0F;
    private static final int RES_CONF = 0x10;
    private static final int CTRL_REG1 = 0x20;
    private static final int CTRL_REG2 = 0x21;
    private static final int PRESS_OUT = 0x28;
    private static final int BURST = 0x80;

    private static final int LIGHT_AVERAGING = 0x05;
    private static final int WHOLE_WORDS_AT_25_HZ = 0xC4;
    private static final long PERIOD_NANOS = Clock.SECOND / 25;

    private static final int COUNTS_PER_HECTOPASCAL = 4096;
    private static final int COUNTS_PER_DEGREE = 480;
    private static final long DEGREES_AT_0 = Reading.of(85) / 2;

    static final ChipType TYPE = new ChipType("lps25h", List.of(0x5C, 0x5D), WHO_AM_I, List.of(0xBD));

    private static final List<String> CHANNELS = List.of("pressure", "temperature");

    public Lps25h(Section table) {
        super(table, TYPE, CHANNELS, CHANNELS);
    }

    @Override
    String unit(int channel) {
        return channel == 0 ? "hPa" : "°C";
    }

    @Override
    void setUp() {
        wire.write(RES_CONF, LIGHT_AVERAGING);
        // Another program may have left the FIFO on.
        wire.write(CTRL_REG2, 0);
        wire.write(CTRL_REG1, WHOLE_WORDS_AT_25_HZ);
        pause(3 * PERIOD_NANOS);
    }

    @Override
    boolean collect() {
        wire.read(BURST | PRESS_OUT, 5);
        int pressure = (short) wire.littleEndian(1) << Byte.SIZE | wire.byteAt(0);
        set(0, Wide.divide(Reading.of(pressure), COUNTS_PER_HECTOPASCAL), false);
        set(1, DEGREES_AT_0 + Wide.divide(Reading.of((short) wire.littleEndian(3)), COUNTS_PER_DEGREE), false);
        requireSetting(CTRL_REG1, WHOLE_WORDS_AT_25_HZ);
        // Beside a faster chip, it is not asked for the same value again.
        pause(PERIOD_NANOS / 2);
        return true;
    }

    @Override
    int busBytes() {
        return 12;
    }

    @Override
    long periodNanos(int hertz) {
        return PERIOD_NANOS;
    }
}
