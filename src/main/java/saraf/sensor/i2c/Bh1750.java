package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.fixed.Wide;
import saraf.toml.Section;

/** The BH1750: light in lux. It has no registers, only commands of one byte. */
public final class Bh1750 extends Chip {
    static final ChipType TYPE = new ChipType("bh1750", List.of(0x23, 0x5C));

    private static final int POWER_ON = 0x01;
    private static final int MEASURE_ONCE = 0x20;
    private static final int TIME_HIGH_BITS = 0x40;
    private static final int TIME_LOW_BITS = 0x60;

    /** The measuring time for each range. At the usual one, a lux is 1.2 counts and a conversion up to 180 ms. */
    private static final int[] TIMES = {254, 69, 31};

    private static final int USUAL_TIME = 69;
    private static final List<String> CHANNELS = List.of("light");

    private final int time;
    private boolean dark;

    public Bh1750(Section table) {
        super(table, TYPE, CHANNELS, CHANNELS);
        time = TIMES[table.choice("range", 54_000, List.of(14_000, 54_000, 120_000))];
    }

    @Override
    String unit(int channel) {
        return "lx";
    }

    @Override
    void setUp() {
        wire.send(POWER_ON, 1);
        wire.send(TIME_HIGH_BITS | time / 32, 1);
        wire.send(TIME_LOW_BITS | time % 32, 1);
        wire.send(MEASURE_ONCE, 1);
        pause(conversionNanos());
    }

    @Override
    boolean collect() {
        wire.receive(2);
        int counts = wire.bigEndian(0);
        // A chip that has reset reads 0 and gives no other sign, so darkness is believed only the second time.
        boolean believed = counts > 0 || dark;
        dark = counts == 0;
        if (believed) {
            set(0, Wide.divide(Reading.of(counts) * USUAL_TIME * 10, 12L * time), counts == 0xFFFF);
        }
        setUp();
        return believed;
    }

    @Override
    int busBytes() {
        return 11;
    }

    @Override
    long periodNanos(int hertz) {
        return conversionNanos() + busNanos(hertz);
    }

    private long conversionNanos() {
        return 180 * Clock.MILLISECOND * time / USUAL_TIME;
    }
}
