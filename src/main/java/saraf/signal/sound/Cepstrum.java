package saraf.signal.sound;

import saraf.fixed.Fixed;
import saraf.fixed.Fourier;

/** The cosine transform of a frame's levels, which gives mel-frequency cepstral coefficients (MFCCs). */
final class Cepstrum {
    /** Later coefficients hold the pitch, which changes from one time to the next. */
    static final int COUNT = 13;

    private final int[][] cosines;

    Cepstrum(int bands) {
        cosines = new int[COUNT][bands];
        for (int k = 0; k < COUNT; k++) {
            for (int band = 0; band < bands; band++) {
                cosines[k][band] = 2 * Fourier.cosine(k * (2 * band + 1) * (Fourier.TURN / 4) / bands) / bands;
            }
        }
    }

    /** In the levels' own format. Allocates nothing. */
    int coefficient(int k, int[] levels) {
        long sum = 0;
        for (int band = 0; band < levels.length; band++) {
            sum += (long) levels[band] * cosines[k][band];
        }
        return (int) (sum >> Fixed.BITS);
    }
}
