package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.toml.Section;

/** The BME280, and the BMP280 that lacks its humidity: degrees Celsius, hectopascals and percent. */
public final class Bme280 extends Chip {
    private static final int ID = 0xD0;
    private static final int CTRL_HUM = 0xF2;
    private static final int STATUS = 0xF3;
    private static final int CTRL_MEAS = 0xF4;
    private static final int CONFIG = 0xF5;
    private static final int DATA = 0xF7;
    private static final int COPYING_CALIBRATION = 0x01;
    private static final int HUMIDITY_ONCE = 0x01;
    private static final int MEASURE_ONCE = 0x25;
    private static final int NIBBLE_BITS = 4;

    /** The two bits that the chip clears when it goes back to sleep. */
    private static final int MODE = 0x03;

    static final ChipType TYPE = new ChipType("bme280", List.of(0x76, 0x77), ID, List.of(0x60));
    static final ChipType DRY_TYPE = new ChipType("bmp280", List.of(0x76, 0x77), ID, List.of(0x58, 0x60));

    private static final List<String> CHANNELS = List.of("temperature", "pressure", "humidity");

    private final Bme280Calibration calibration = new Bme280Calibration();
    private final boolean humid;
    private final long conversionNanos;

    private Bme280(Section table, ChipType type, List<String> channels) {
        super(table, type, channels, channels);
        humid = channels.contains("humidity");
        conversionNanos = (humid ? 9_300 : 6_425) * Clock.MICROSECOND;
    }

    public static Bme280 withHumidity(Section table) {
        return new Bme280(table, TYPE, CHANNELS);
    }

    public static Bme280 withoutHumidity(Section table) {
        return new Bme280(table, DRY_TYPE, CHANNELS.subList(0, 2));
    }

    @Override
    String unit(int channel) {
        return List.of("°C", "hPa", "%").get(channel);
    }

    @Override
    void setUp() {
        require((wire.read(STATUS) & COPYING_CALIBRATION) == 0, Fault.RESET);
        require(calibration.load(wire, humid), Fault.GARBLED);
        // The chip ignores a change to CONFIG unless it is asleep.
        wire.write(CTRL_MEAS, 0);
        wire.write(CONFIG, 0);
        wire.write(CTRL_HUM, humid ? HUMIDITY_ONCE : 0);
        start();
    }

    @Override
    boolean collect() {
        // One read takes in the settings and the data, which follow them.
        int data = DATA - CTRL_HUM;
        wire.read(CTRL_HUM, data + (humid ? 8 : 6));
        require((wire.byteAt(CTRL_MEAS - CTRL_HUM) | MODE) == (MEASURE_ONCE | MODE), Fault.RESET);
        require(!humid || (wire.byteAt(0) & 0x07) == HUMIDITY_ONCE, Fault.RESET);
        set(0, calibration.celsius(twentyBits(data + 3)), false);
        set(1, calibration.hectopascals(twentyBits(data)), false);
        if (humid) {
            set(2, calibration.humidity(wire.bigEndian(data + 6)), false);
        }
        start();
        return true;
    }

    @Override
    int busBytes() {
        return humid ? 19 : 17;
    }

    @Override
    long periodNanos(int hertz) {
        return conversionNanos + busNanos(hertz);
    }

    /** One conversion at a time, since running freely warms the chip by a degree. */
    private void start() {
        wire.write(CTRL_MEAS, MEASURE_ONCE);
        pause(conversionNanos);
    }

    private int twentyBits(int at) {
        return wire.bigEndian(at) << NIBBLE_BITS | wire.byteAt(at + 2) >> NIBBLE_BITS;
    }
}
