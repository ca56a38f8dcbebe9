package saraf.board.simulated.chips;

import saraf.board.Clock;

/** An ADS1115 that converts on request, with its inputs measured against ground. Its registers are 16 bits wide. */
final class SimulatedAds1115 implements SimulatedChip {
    private static final int RESULT = 0;
    private static final int CONFIG = 1;
    private static final int IDLE = 0x8000;
    private static final int INPUT_SHIFT = 12;
    private static final int RANGE_SHIFT = 9;
    private static final int SPEED_SHIFT = 5;
    private static final double[] VOLTS = {6.144, 4.096, 2.048, 1.024, 0.512, 0.256, 0.256, 0.256};
    private static final int[] RATES = {8, 16, 32, 64, 128, 250, 475, 860};

    private final Ambient surroundings;
    private final Conversion conversion;
    private final int[] registers = new int[4];
    private int pointer;

    SimulatedAds1115(Ambient surroundings, Clock clock) {
        this.surroundings = surroundings;
        conversion = new Conversion(clock);
    }

    @Override
    public Sense sense() {
        return Sense.VOLTAGE;
    }

    @Override
    public void powerOn() {
        conversion.cancel();
        registers[RESULT] = 0;
        registers[CONFIG] = 0x8583;
        pointer = RESULT;
    }

    @Override
    public boolean write(byte[] bytes, int length) {
        pointer = bytes[0] & 3;
        if (length == 3 && pointer == CONFIG) {
            registers[CONFIG] = ((bytes[1] & 0xFF) << Byte.SIZE | (bytes[2] & 0xFF)) ^ IDLE;
            if ((registers[CONFIG] & IDLE) == 0) {
                conversion.start(1000.0 / RATES[field(SPEED_SHIFT)]);
            }
        }
        return true;
    }

    @Override
    public boolean read(byte[] bytes, int length) {
        if (conversion.finish()) {
            double volts = field(INPUT_SHIFT) < 4 ? 0 : surroundings.volts(field(INPUT_SHIFT) - 4);
            long counts = Math.round(volts / VOLTS[field(RANGE_SHIFT)] * 32_768);
            registers[RESULT] = (int) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, counts));
            registers[CONFIG] |= IDLE;
        }
        bytes[0] = (byte) (registers[pointer] >> Byte.SIZE);
        bytes[1] = (byte) registers[pointer];
        return true;
    }

    /** Three bits of the configuration. */
    private int field(int lowest) {
        return (registers[CONFIG] >> lowest) & 7;
    }
}
