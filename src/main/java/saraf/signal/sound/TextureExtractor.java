package saraf.signal.sound;

import java.util.Arrays;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.Wide;
import saraf.signal.Features;
import saraf.signal.Segment;

/** Measures a {@link SoundTexture}. All but the peak level are the same however loud the sound is. */
final class TextureExtractor implements Features.Extractor {
    // Below the peak: the least level that a band is given, and the least of a frame that is part of the sound.
    private static final int FLOOR_DB = 70;
    private static final int LOUD_DB = 45 * Fixed.ONE;

    private static final int[] PERCENTILES = {10, 25, 50, 75, 90};

    // Added to a size before its logarithm is taken, so that the smallest do not stand out.
    private static final int SLIGHT_DB = Fixed.ONE / 10;

    private final SoundTexture texture;
    private final Cepstrum cepstrum;
    private final int[] levels;
    private final int[] coefficients = new int[Cepstrum.COUNT];
    private final int[] ripples;
    private final int[] framesBelowPeak = new int[FLOOR_DB + 1];

    // Sums over the loud frames.
    private final long[] bandSums;
    private final long[] sums = new long[Cepstrum.COUNT];
    private final long[] squares = new long[Cepstrum.COUNT];
    private final long[] changes = new long[Cepstrum.COUNT];
    private final long[] rippleSums = new long[SoundTexture.RANGES];
    private final long[] rippleChanges = new long[SoundTexture.RANGES];
    private int peak;

    TextureExtractor(SoundTexture texture) {
        this.texture = texture;
        cepstrum = new Cepstrum(texture.bands());
        levels = new int[texture.bands()];
        ripples = new int[texture.bands()];
        bandSums = new long[texture.bands()];
    }

    @Override
    public void measure(Segment sound, int[] features) {
        peak = Decibels.peak(sound, 0, levels.length);
        int loudest = -Fixed.MAX;
        for (int frame = 0; frame < sound.length(); frame++) {
            loudest = Math.max(loudest, Decibels.total(sound, frame, levels.length));
        }
        int loud = gather(sound, loudest);
        int next = 0;
        for (int i = 0; i < texture.means(); i++) {
            features[next++] = (int) ((texture.bandwise() ? bandSums[i] - sums[0] / 2 : sums[i]) / loud);
        }
        features[next++] = loudest;
        // How widely the coarse shape of the spectrum varies, and how quickly.
        for (int k = 0; k < SoundTexture.VARYING; k++) {
            long mean = sums[k] / loud;
            features[next++] = log(root(Math.max(0, squares[k] / loud - square(mean))));
            features[next++] = log(changes[k] / loud);
        }
        // How much of the time it is how loud.
        for (int percentile : PERCENTILES) {
            features[next++] = log(Fixed.of(1 + belowPeak(sound.length() * (long) percentile / 100)));
        }
        for (int range = 0; range < SoundTexture.RANGES; range++) {
            // Tones make ripples from band to band that last. Noise makes ones that change with every frame.
            long count = (long) loud * (firstBand(range + 1) - firstBand(range));
            features[next++] = log(rippleSums[range] / count);
            features[next++] = log(rippleChanges[range] / count) - log(rippleSums[range] / count);
            for (int octave = 0; octave < SoundTexture.OCTAVES; octave++) {
                features[next++] = log(modulation(sound, range, 1 << octave));
            }
        }
    }

    /** Fills the sums, and gives the number of loud frames. */
    private int gather(Segment sound, int loudest) {
        Arrays.fill(framesBelowPeak, 0);
        Arrays.fill(bandSums, 0);
        Arrays.fill(sums, 0);
        Arrays.fill(squares, 0);
        Arrays.fill(changes, 0);
        Arrays.fill(rippleSums, 0);
        Arrays.fill(rippleChanges, 0);
        int count = 0;
        for (int frame = 0; frame < sound.length(); frame++) {
            int below = loudest - Decibels.total(sound, frame, levels.length);
            framesBelowPeak[Math.min(FLOOR_DB, (below + Fixed.HALF) / Fixed.ONE)]++;
            int weight = below < LOUD_DB ? 1 : 0;
            count += weight;
            for (int band = 0; band < levels.length; band++) {
                levels[band] = level(sound, frame, band);
                bandSums[band] += (long) weight * levels[band];
            }
            addCoefficients(weight, frame == 0 ? 0 : weight);
            addRipples(weight, frame == 0 ? 0 : weight);
        }
        return count;
    }

    private void addCoefficients(long weight, long changeWeight) {
        for (int k = 0; k < coefficients.length; k++) {
            int now = cepstrum.coefficient(k, levels);
            sums[k] += weight * now;
            squares[k] += weight * square(now);
            changes[k] += changeWeight * Math.abs(now - coefficients[k]);
            coefficients[k] = now;
        }
    }

    private void addRipples(long weight, long changeWeight) {
        for (int range = 0; range < SoundTexture.RANGES; range++) {
            for (int band = Math.max(1, firstBand(range));
                    band < Math.min(levels.length - 1, firstBand(range + 1));
                    band++) {
                int now = 2 * levels[band] - levels[band - 1] - levels[band + 1];
                rippleSums[range] += weight * Math.abs(now);
                rippleChanges[range] += changeWeight * Math.abs(now - ripples[band]);
                ripples[band] = now;
            }
        }
    }

    /** The decibels under the loudest frame that so many frames lie within. */
    private int belowPeak(long frames) {
        int decibels = 0;
        for (long within = framesBelowPeak[0]; within <= frames; within += framesBelowPeak[decibels]) {
            decibels++;
        }
        return decibels;
    }

    /** One octave of the modulation spectrum: how much a range's mean over so many frames differs from the next. */
    private long modulation(Segment sound, int range, int span) {
        long difference = 0;
        long sum = 0;
        for (int t = 0; t < sound.length() + span; t++) {
            difference += mean(sound, t, range) - 2L * mean(sound, t - span, range) + mean(sound, t - 2 * span, range);
            sum += square(difference / span);
        }
        return root(sum / sound.length());
    }

    /** Past either end, a sound holds its last level. */
    private int mean(Segment sound, int frame, int range) {
        int sum = 0;
        for (int band = firstBand(range); band < firstBand(range + 1); band++) {
            sum += level(sound, Math.max(0, Math.min(sound.length() - 1, frame)), band);
        }
        return sum / (firstBand(range + 1) - firstBand(range));
    }

    private int level(Segment sound, int frame, int band) {
        return Math.max(-FLOOR_DB * Fixed.ONE, Decibels.at(sound, frame, band) - peak);
    }

    private int firstBand(int range) {
        return range * levels.length / SoundTexture.RANGES;
    }

    /** Q16.16, like what is squared, so that hours of frames add up. */
    private static long square(long decibels) {
        return decibels * decibels / Fixed.ONE;
    }

    private static long root(long square) {
        return Wide.sqrt(square * Fixed.ONE);
    }

    private static int log(long decibels) {
        return Curves.log2(decibels + SLIGHT_DB);
    }
}
