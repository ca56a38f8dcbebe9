package saraf.signal.sound;

import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.signal.Segment;

/** Levels in Q16.16 decibels, and the powers that they stand for. Allocates nothing. */
final class Decibels {
    /** The fraction bits of a power, which is 1 at 0 dB. That resolves -150 dB, and 4,000 such powers add up. */
    static final int POWER_BITS = 50;

    private static final int A_DOUBLING = 197_283; // 3.0103 dB
    private static final int LN_2 = 45_426;

    private Decibels() {}

    static int of(long power) {
        return Fixed.multiply(Curves.log2(power) - Fixed.of(POWER_BITS), A_DOUBLING);
    }

    /** Anything over 0 dB counts as that. */
    static long power(int level) {
        long halvings = Math.max(0, -(long) level) * Fixed.ONE / A_DOUBLING;
        long rest = Curves.expMinus(Fixed.part(LN_2, (int) (halvings % Fixed.ONE)));
        return rest << (POWER_BITS - Fixed.BITS) >> Math.min(Long.SIZE - 1, halvings / Fixed.ONE);
    }

    /** One band's level in one frame, kept within what a microphone can give. */
    static int at(Segment sound, int frame, int band) {
        int level = sound.channels()[band][sound.from() + frame];
        return Math.max(Fixed.of(MelBands.SILENCE_DB), Math.min(0, level));
    }

    /** The level of the first so many bands together, in one frame. */
    static int total(Segment sound, int frame, int bands) {
        long sum = 0;
        for (int band = 0; band < bands; band++) {
            sum += power(at(sound, frame, band));
        }
        return of(sum);
    }

    /** The highest level that any of a range of bands reaches. */
    static int peak(Segment sound, int firstBand, int endBand) {
        int peak = Fixed.of(MelBands.SILENCE_DB);
        for (int band = firstBand; band < endBand; band++) {
            for (int frame = 0; frame < sound.length(); frame++) {
                peak = Math.max(peak, at(sound, frame, band));
            }
        }
        return peak;
    }
}
