package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.fixed.Wide;
import saraf.toml.Section;

/** The SHT30, SHT31 and SHT35: degrees Celsius, and relative humidity in percent. */
public final class Sht3x extends Chip {
    static final ChipType TYPE = new ChipType("sht3x", List.of(0x44, 0x45));

    /** The command that does not stretch the clock, which the Pi mishandles. */
    private static final int MEASURE_ONCE = 0x2400;

    private static final long CONVERSION_NANOS = 16 * Clock.MILLISECOND;
    private static final List<String> CHANNELS = List.of("temperature", "humidity");

    public Sht3x(Section table) {
        super(table, TYPE, CHANNELS, CHANNELS);
    }

    @Override
    String unit(int channel) {
        return channel == 0 ? "°C" : "%";
    }

    @Override
    void setUp() {
        wire.send(MEASURE_ONCE, 2);
        pause(CONVERSION_NANOS);
    }

    /** A chip that has reset has nothing to give, and refuses the read. */
    @Override
    boolean collect() {
        wire.receive(6);
        set(0, share(0, 175) - Reading.of(45), false);
        set(1, share(3, 100), false);
        setUp();
        return true;
    }

    @Override
    int busBytes() {
        return 10;
    }

    @Override
    long periodNanos(int hertz) {
        return CONVERSION_NANOS + busNanos(hertz);
    }

    private long share(int at, int span) {
        int word = wire.bigEndian(at);
        require(crc(word) == wire.byteAt(at + 2), Fault.GARBLED);
        return Wide.divide(Reading.of(span) * word, 0xFFFF);
    }

    /** CRC-8 with polynomial 0x31, starting from 0xFF. */
    private static int crc(int word) {
        int rest = word ^ 0xFF00;
        for (int bit = 0; bit < Short.SIZE; bit++) {
            rest = (rest & 0x8000) == 0 ? rest << 1 : (rest << 1) ^ 0x13100;
        }
        return rest >> Byte.SIZE;
    }
}
