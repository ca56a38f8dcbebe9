package saraf.board.simulated.chips;

import saraf.board.Clock;

/** A BH1750. Every byte written is a command, and a read gives the last result, which is 0 at first. */
final class SimulatedBh1750 implements SimulatedChip {
    private static final int USUAL_TIME = 69;

    private final Ambient surroundings;
    private final Conversion conversion;
    private int time;
    private int result;

    SimulatedBh1750(Ambient surroundings, Clock clock) {
        this.surroundings = surroundings;
        conversion = new Conversion(clock);
    }

    @Override
    public void powerOn() {
        conversion.cancel();
        time = USUAL_TIME;
        result = 0;
    }

    @Override
    public boolean write(byte[] bytes, int length) {
        int command = bytes[0] & 0xFF;
        if (command == 0x20) {
            conversion.start(120.0 * time / USUAL_TIME);
        } else if (command / 8 == 0x40 / 8) {
            time = command % 8 * 32 + time % 32;
        } else if (command / 32 == 0x60 / 32) {
            time = time / 32 * 32 + command % 32;
        }
        return length == 1;
    }

    @Override
    public boolean read(byte[] bytes, int length) {
        if (conversion.finish()) {
            result = (int) Math.min(0xFFFF, Math.round(surroundings.lux() * 1.2 * time / USUAL_TIME));
        }
        bytes[0] = (byte) (result >> Byte.SIZE);
        bytes[1] = (byte) result;
        return true;
    }
}
