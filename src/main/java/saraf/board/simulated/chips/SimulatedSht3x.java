package saraf.board.simulated.chips;

import saraf.board.Clock;

/** An SHT3x. It refuses a read unless a finished measurement is waiting. */
final class SimulatedSht3x implements SimulatedChip {
    private final Ambient surroundings;
    private final Conversion conversion;
    private final byte[] reply = new byte[6];

    SimulatedSht3x(Ambient surroundings, Clock clock) {
        this.surroundings = surroundings;
        conversion = new Conversion(clock);
    }

    @Override
    public void powerOn() {
        conversion.cancel();
    }

    @Override
    public boolean write(byte[] bytes, int length) {
        boolean measure = length == 2 && bytes[0] == 0x24 && bytes[1] == 0x00;
        if (measure) {
            conversion.start(12.5);
        }
        return measure;
    }

    @Override
    public boolean read(byte[] bytes, int length) {
        if (!conversion.finish()) {
            return false;
        }
        put(0, (surroundings.celsius() + 45) / 175);
        put(3, surroundings.humidity() / 100);
        System.arraycopy(reply, 0, bytes, 0, Math.min(length, reply.length));
        return true;
    }

    private void put(int at, double share) {
        int word = (int) Math.round(share * 0xFFFF);
        reply[at] = (byte) (word >> Byte.SIZE);
        reply[at + 1] = (byte) word;
        byte crc = -1;
        for (int bit = 15; bit >= 0; bit--) {
            boolean differs = (crc < 0) != (((word >> bit) & 1) == 1);
            crc = (byte) ((crc << 1) ^ (differs ? 0x31 : 0));
        }
        reply[at + 2] = crc;
    }
}
