package saraf.signal.sound;

import java.util.Arrays;
import saraf.fixed.Fixed;
import saraf.fixed.Wide;

/** A {@link WordProfile} in the form that is compared: cepstral coefficients, and their slopes. Allocates nothing. */
final class WordCepstra {
    /** The values in a point. */
    static final int WIDTH = 2 * Cepstrum.COUNT;

    private static final int LOUDNESS_WEIGHT = Fixed.ONE * 30 / 100;
    private static final int SLOPE_WEIGHT = Fixed.ONE * 70 / 100;
    private static final int SLOPE_REACH = 2;

    // Values keep 6 fraction bits, so that the differences along a whole path add up in an int.
    private static final int STEP = Fixed.ONE / 64;

    /** Point by point, with room to spare after the last. */
    final int[] values = new int[WordProfile.MOST_POINTS * WIDTH];

    private final Cepstrum cepstrum;
    private final int[] weights = new int[Cepstrum.COUNT];
    private final int[] masked;

    WordCepstra(int bands) {
        cepstrum = new Cepstrum(bands);
        masked = new int[bands];
        // Liftering: later coefficients are smaller, by about the root of their number.
        Arrays.setAll(weights, k -> k == 0 ? LOUDNESS_WEIGHT : (int) Wide.sqrt(k * Wide.ONE));
    }

    /** Takes levels point by point, and raises those that are under their band's mask to it. */
    void measure(int[] levels, int points, int[] mask) {
        for (int p = 0; p < points; p++) {
            for (int band = 0; band < masked.length; band++) {
                masked[band] = Math.max(mask[band], levels[p * masked.length + band]);
            }
            for (int k = 0; k < Cepstrum.COUNT; k++) {
                values[p * WIDTH + k] = Fixed.multiply(cepstrum.coefficient(k, masked), weights[k]) / STEP;
            }
        }
        for (int k = 0; k < Cepstrum.COUNT; k++) {
            centreAndSlope(k, points);
        }
    }

    /** The mean spectrum is partly the sound's own and partly the room's and the microphone's, so half of it goes. */
    private void centreAndSlope(int k, int points) {
        int sum = 0;
        for (int p = 0; p < points; p++) {
            sum += values[p * WIDTH + k];
            int later = values[Math.min(points - 1, p + SLOPE_REACH) * WIDTH + k];
            int earlier = values[Math.max(0, p - SLOPE_REACH) * WIDTH + k];
            values[p * WIDTH + Cepstrum.COUNT + k] = Fixed.part(later - earlier, SLOPE_WEIGHT);
        }
        for (int p = 0; p < points && k > 0; p++) {
            values[p * WIDTH + k] -= sum / points / 2;
        }
    }
}
