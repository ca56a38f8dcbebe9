package saraf.board.simulated.chips;

import java.nio.ByteOrder;
import java.util.HexFormat;

/** An HTS221. It starts powered down, and moves to the next register only if bit 7 asks. */
final class SimulatedHts221 extends RegisterChip {
    private static final int WHO_AM_I = 0x0F;
    private static final int CTRL_REG1 = 0x20;
    private static final int HUMIDITY_OUT = 0x28;
    private static final int TEMP_OUT = 0x2A;
    private static final int CALIBRATION = 0x30;

    /** 30% and 70% read as 0 and -10,000; 20 and 36 degrees read as 0 and 800. */
    private static final byte[] POINTS = HexFormat.of().parseHex("3c8ca020000400000000f0d800002003");

    private final Ambient surroundings;

    SimulatedHts221(Ambient surroundings) {
        super(ByteOrder.LITTLE_ENDIAN);
        this.surroundings = surroundings;
    }

    @Override
    void defaults() {
        set(WHO_AM_I, 0xBC);
        for (int i = 0; i < POINTS.length; i++) {
            set(CALIBRATION + i, POINTS[i]);
        }
    }

    @Override
    void select(int first) {
        point(first & 0x7F, first >= 0x80);
    }

    @Override
    void measure() {
        if (bits(CTRL_REG1, 7, 1) == 1 && bits(CTRL_REG1, 0, 2) != 0) {
            setWord(HUMIDITY_OUT, (surroundings.humidity() - 30) * -250, Short.MIN_VALUE, Short.MAX_VALUE);
            setWord(TEMP_OUT, (surroundings.celsius() - 20) * 50, Short.MIN_VALUE, Short.MAX_VALUE);
        }
    }
}
