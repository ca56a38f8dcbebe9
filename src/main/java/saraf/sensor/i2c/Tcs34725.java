package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.fixed.Wide;
import saraf.toml.Section;

/** The TCS34725 colour sensor: counts, or each colour's share of the three, which distance changes little. */
public final class Tcs34725 extends Chip {
    /** Each register's number is sent with this bit. */
    private static final int COMMAND = 0x80;

    private static final int BURST = 0x20;
    private static final int ENABLE = COMMAND;
    private static final int ATIME = COMMAND | 0x01;
    private static final int CONTROL = COMMAND | 0x0F;
    private static final int ID = COMMAND | 0x12;
    private static final int DATA = COMMAND | BURST | 0x14;
    private static final int MEASURING = 0x03;

    static final ChipType TYPE = new ChipType("tcs34725", List.of(0x29), ID, List.of(0x44, 0x4D, 0x10));

    private static final List<String> CHANNELS = List.of("red", "green", "blue", "clear");
    private static final long CYCLE_NANOS = 2_400 * Clock.MICROSECOND;
    private static final int[] CYCLES = {1, 10, 21, 42, 64, 256};

    private final int gain;
    private final int cycles;
    private final boolean shares;

    public Tcs34725(Section table) {
        super(table, TYPE, CHANNELS, CHANNELS);
        gain = table.choice("gain", 4, List.of(1, 4, 16, 60));
        cycles = CYCLES[table.choice("exposure", 24, List.of("2.4", 24, 50, 101, 154, 614))];
        shares = table.flag("shares", false);
    }

    @Override
    String unit(int channel) {
        return "";
    }

    @Override
    void setUp() {
        wire.write(ATIME, 256 - cycles);
        wire.write(CONTROL, gain);
        wire.write(ENABLE, MEASURING);
        // The chip spends a cycle warming up and another starting, and its clock may be slow.
        pause((cycles + cycles / 8 + 3) * CYCLE_NANOS);
    }

    @Override
    boolean collect() {
        wire.read(DATA, 8);
        int clear = wire.littleEndian(0);
        // In a short exposure, ripple saturates the chip at three quarters of its full count.
        boolean full = clear >= (cycles < 64 ? 768 * cycles : 0xFFFF);
        int sum = wire.littleEndian(2) + wire.littleEndian(4) + wire.littleEndian(6);
        for (int colour = 0; colour < 3; colour++) {
            long counts = Reading.of(wire.littleEndian(2 + 2 * colour));
            set(colour, shares && sum > 0 ? Wide.divide(counts, sum) : counts, full);
        }
        set(3, Reading.of(clear), full);
        requireSetting(ENABLE, MEASURING);
        return true;
    }

    @Override
    int busBytes() {
        return 15;
    }

    @Override
    long periodNanos(int hertz) {
        return cycles * CYCLE_NANOS;
    }
}
