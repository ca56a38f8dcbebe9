package saraf.board.simulated.chips;

import java.nio.ByteOrder;

/** A TCS34725 with its lamp on. A register's number comes in the low five bits; bit 5 asks to move on after each. */
final class SimulatedTcs34725 extends RegisterChip {
    private static final int ENABLE = 0x00;
    private static final int ATIME = 0x01;
    private static final int CONTROL = 0x0F;
    private static final int ID = 0x12;
    private static final int DATA = 0x14;
    private static final int[] GAINS = {1, 4, 16, 60};
    private static final double COUNTS_PER_CYCLE = 110;

    private final Ambient surroundings;
    private final double[] light = new double[3];

    SimulatedTcs34725(Ambient surroundings) {
        super(ByteOrder.LITTLE_ENDIAN);
        this.surroundings = surroundings;
    }

    @Override
    public Sense sense() {
        return Sense.COLOUR;
    }

    @Override
    void defaults() {
        set(ATIME, 0xFF);
        set(ID, 0x44);
    }

    @Override
    void select(int first) {
        point(first & 0x1F, (first & 0x20) != 0);
    }

    @Override
    void measure() {
        if (bits(ENABLE, 0, 2) == 3) {
            int cycles = 256 - get(ATIME);
            int full = Math.min(1024 * cycles, 0xFFFF);
            double white = COUNTS_PER_CYCLE * cycles * GAINS[bits(CONTROL, 0, 2)];
            surroundings.reflect(light);
            setWord(DATA, white * (light[0] + light[1] + light[2]), 0, full);
            for (int colour = 0; colour < light.length; colour++) {
                setWord(DATA + 2 + 2 * colour, white * light[colour], 0, full);
            }
        }
    }
}
