package saraf.sensor.i2c;

import saraf.board.I2cBus;

/**
 * The conversation with one chip. After a transfer fails the later ones are skipped, until {@link #retry}, so a driver
 * can be written as a plain run of steps whose outcome is checked once. Allocates nothing.
 */
final class Wire {
    private final byte[] out = new byte[I2cBus.MAX_BYTES];
    private final byte[] in = new byte[I2cBus.MAX_BYTES];
    private final int address;
    private I2cBus bus = (chip, written, writtenLength, read, readLength) -> false;
    private boolean failed;

    Wire(int address) {
        this.address = address;
    }

    Wire connect(I2cBus opened) {
        bus = opened;
        return this;
    }

    boolean failed() {
        return failed;
    }

    void retry() {
        failed = false;
    }

    /** Sends the last {@code length} bytes of a number, the highest first. */
    void send(long bytes, int length) {
        for (int i = 0; i < length; i++) {
            out[i] = (byte) (bytes >> (Byte.SIZE * (length - 1 - i)));
        }
        transfer(length, 0);
    }

    void send(byte[] bytes) {
        System.arraycopy(bytes, 0, out, 0, bytes.length);
        transfer(bytes.length, 0);
    }

    void write(int register, int value) {
        send(register << Byte.SIZE | value, 2);
    }

    /** Reads without naming a register. */
    void receive(int length) {
        transfer(0, length);
    }

    /** Reads a run of registers in one transfer, so that all belong to the same instant. */
    void read(int register, int length) {
        out[0] = (byte) register;
        transfer(1, length);
    }

    int read(int register) {
        read(register, 1);
        return byteAt(0);
    }

    /** A byte of the last read, from 0 to 255. */
    int byteAt(int at) {
        return in[at] & 0xFF;
    }

    /** An unsigned word of the last read, high byte first. Cast it to {@code short} for a signed one. */
    int bigEndian(int at) {
        return byteAt(at) << Byte.SIZE | byteAt(at + 1);
    }

    int littleEndian(int at) {
        return byteAt(at + 1) << Byte.SIZE | byteAt(at);
    }

    private void transfer(int outLength, int inLength) {
        failed = failed || !bus.transfer(address, out, outLength, in, inLength);
    }
}
