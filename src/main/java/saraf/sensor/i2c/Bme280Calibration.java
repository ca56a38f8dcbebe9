package saraf.sensor.i2c;

import static saraf.fixed.Wide.ONE;
import static saraf.fixed.Wide.times;

import saraf.fixed.Reading;
import saraf.fixed.Wide;

/**
 * Bosch's polynomials from raw counts to units, worked in Q32.32. The coefficients are each chip's own, and are
 * numbered from 1 as Bosch numbers them.
 */
final class Bme280Calibration {
    private static final int FIRST_BLOCK = 0x88;
    private static final int HUMIDITY_BLOCK = 0xE1;

    /** Pressure is counted down from here, in 20 bits. */
    private static final long FULL_SCALE = 1_048_576;

    /** Results are rounded to a ten-thousandth, which is finer than the chip's steps. */
    private static final long STEP = Reading.ONE / 10_000;

    private final long[] t = new long[4];
    private final long[] p = new long[10];
    private final long[] h = new long[7];

    /** The last temperature in 5,120ths of a degree, on which pressure and humidity depend. */
    private long fine;

    /** False if what the chip holds cannot be a calibration. */
    boolean load(Wire wire, boolean humid) {
        wire.read(FIRST_BLOCK, 26);
        loadWords(wire, 0, t);
        loadWords(wire, 6, p);
        if (humid) {
            h[1] = wire.byteAt(25);
            wire.read(HUMIDITY_BLOCK, 7);
            h[2] = (short) wire.littleEndian(0);
            h[3] = wire.byteAt(2);
            h[4] = (byte) wire.byteAt(3) * 16L + wire.byteAt(4) % 16;
            h[5] = (byte) wire.byteAt(5) * 16L + wire.byteAt(4) / 16;
            h[6] = (byte) wire.byteAt(6);
        }
        return t[1] != 0 && p[1] != 0 && p[1] != 0xFFFF;
    }

    /** Call this first. */
    long celsius(int raw) {
        long x = over(raw - 16 * t[1], 17);
        long exact = 8 * t[2] * x + times(t[3] * x, x);
        fine = exact / ONE;
        return reading(exact / 5120);
    }

    long hectopascals(int raw) {
        long x = over(fine - 128_000, 18);
        long square = times(x, x);
        long offset = 16 * (2 * p[6] * square + p[5] * x + p[4] * ONE);
        long gain = times(p[1] * ONE, ONE + times(over(p[2], 17), x) + times(over(p[3], 19), square));
        long rough = times(6250 * ONE, Wide.ratio((FULL_SCALE - raw) * ONE - offset, Math.max(gain, ONE)));
        long y = times(over(1, 15), rough);
        return reading((rough + times(times(over(p[9], 5), y) + over(p[8], 4), y) + over(p[7], 4)) / 100);
    }

    long humidity(int raw) {
        long warmth = fine - 76_800;
        long a = ONE + over(h[3] * warmth, 26);
        long offset = (raw - 64 * h[4]) * ONE - over(h[5] * warmth, 14);
        long rough = times(times(offset, over(h[2], 16)), times(a, ONE + times(over(h[6] * warmth, 26), a)));
        return reading(Math.max(0, Math.min(100 * ONE, times(rough, ONE - times(over(h[1], 19), rough)))));
    }

    /** The first word is unsigned, and the rest are signed. */
    private static void loadWords(Wire wire, int at, long[] words) {
        words[1] = wire.littleEndian(at);
        for (int i = 2; i < words.length; i++) {
            words[i] = (short) wire.littleEndian(at + 2 * (i - 1));
        }
    }

    /** {@code whole / 2^power}, exactly. */
    private static long over(long whole, int power) {
        return whole << (Wide.BITS - power);
    }

    private static long reading(long wide) {
        return Wide.divide(Wide.toReading(wide), STEP) * STEP;
    }
}
