package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.fixed.Wide;
import saraf.toml.Section;

/** The ADS1115, for any analogue sensor: volts. It has one converter, so its inputs take turns, one each sample. */
public final class Ads1115 extends Chip {
    static final ChipType TYPE = new ChipType("ads1115", List.of(0x48, 0x49, 0x4A, 0x4B));

    private static final int RESULT = 0x00;
    private static final int CONFIG = 0x01;

    /** Starts a conversion when written, and reads as set once that is over. */
    private static final int START = 0x8000;

    private static final int AGAINST_GROUND = 0x4000;
    private static final int ONE_SHOT = 0x0100;
    private static final int NO_COMPARATOR = 0x0003;

    // Where the fields of CONFIG start.
    private static final int INPUT_SHIFT = 12;
    private static final int RANGE_SHIFT = 9;
    private static final int SPEED_SHIFT = 5;

    private static final List<String> CHANNELS = List.of("a0", "a1", "a2", "a3");
    private static final List<Integer> RATES = List.of(8, 16, 32, 64, 128, 250, 475, 860);

    private static final int[] MILLIVOLTS = {6144, 4096, 2048, 1024, 512, 256};

    private final int range;
    private final int speed;
    private int turn;
    private boolean allRead;

    public Ads1115(Section table, long rate) {
        super(table, TYPE, CHANNELS, CHANNELS.subList(0, 1));
        range = table.choice("range", "4.096", List.of("6.144", "4.096", "2.048", "1.024", "0.512", "0.256"));
        // A slower conversion has less noise, so take up to half of each sample's time.
        speed = keepingUp(2 * rate, RATES);
    }

    @Override
    String unit(int channel) {
        return "V";
    }

    @Override
    void setUp() {
        turn = 0;
        allRead = false;
        start();
    }

    @Override
    boolean collect() {
        wire.read(CONFIG, 2);
        // Anything else means a reset, or a conversion that never ended, and the result is then another input's.
        require(wire.bigEndian(0) == config(), Fault.RESET);
        wire.read(RESULT, 2);
        int counts = (short) wire.bigEndian(0);
        set(
                chosen[turn],
                Wide.divide(Reading.of(counts) / 1000 * MILLIVOLTS[range], 32_768),
                Math.abs(counts) >= Short.MAX_VALUE);
        turn = (turn + 1) % chosen.length;
        allRead |= turn == 0;
        start();
        return allRead;
    }

    @Override
    int busBytes() {
        return 14;
    }

    @Override
    long periodNanos(int hertz) {
        return conversionNanos(RATES.size() - 1) + busNanos(hertz);
    }

    private void start() {
        wire.send(CONFIG << Short.SIZE | config(), 3);
        pause(conversionNanos(speed));
    }

    private int config() {
        return START
                | AGAINST_GROUND
                | chosen[turn] << INPUT_SHIFT
                | range << RANGE_SHIFT
                | ONE_SHOT
                | speed << SPEED_SHIFT
                | NO_COMPARATOR;
    }

    /** The chip's clock may be a tenth slow, and it takes a moment to wake. */
    private static long conversionNanos(int speed) {
        return Clock.SECOND * 9 / 8 / RATES.get(speed) + 100 * Clock.MICROSECOND;
    }
}
