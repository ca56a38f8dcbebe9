package saraf.signal.sound;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import saraf.fixed.Fixed;
import saraf.fixed.Fourier;
import saraf.fixed.Reading;
import saraf.fixed.Wide;

/**
 * Turns audio into frames of {@link MelBands}: 32 ms under a Hann window, a Fourier transform, triangular filters and a
 * logarithm. A sound gives the same levels at any sample rate. Allocates nothing, and serves one thread.
 */
public final class MelSpectrogram {
    public static final int LOWEST_RATE = 8000;
    public static final int HIGHEST_RATE = 96_000;

    private static final int WINDOW_MS = 32;
    private static final long TENTH = Reading.ONE / 10;

    // Amplitudes are taken times this over the window's length, which keeps quiet bins and leaves room for squares.
    private static final int GAIN = 64;
    // What a full-scale tone then comes to.
    private static final int FULL_SCALE_DB = Decibels.of(384L * Pcm.FULL_SCALE * Pcm.FULL_SCALE);

    private final int sampleRate;
    private final int[] ring;
    private final int[] taper;
    private final long[] real;
    private final long[] imaginary;
    private final int[] firstBins;
    private final int[][] filters;
    private final long[] frame = new long[MelBands.COUNT];
    private long seen;
    private long frames;

    public MelSpectrogram(int sampleRate) {
        this.sampleRate = sampleRate;
        ring = new int[sampleRate * WINDOW_MS / 1000];
        taper = new int[ring.length];
        Arrays.setAll(taper, t -> (Fixed.ONE - Fourier.cosine((2 * t + 1) * (Fourier.TURN / 2) / taper.length)) / 2);
        real = new long[Integer.highestOneBit(2 * ring.length - 1)];
        imaginary = new long[real.length];
        firstBins = new int[MelBands.within(sampleRate)];
        Arrays.setAll(firstBins, band -> MelBands.start(band) * real.length / sampleRate + 1);
        filters = IntStream.range(0, firstBins.length).mapToObj(this::filter).toArray(int[][]::new);
        Arrays.fill(frame, Reading.of(MelBands.SILENCE_DB));
    }

    /** Takes a sample within ±{@link Pcm#FULL_SCALE}, and says whether it completed a frame. */
    public boolean push(int sample) {
        ring[(int) (seen++ % ring.length)] = sample;
        if (seen < ring.length + frames * sampleRate / MelBands.FRAMES_A_SECOND) {
            return false;
        }
        frames++;
        load();
        Fourier.transform(real, imaginary);
        for (int band = 0; band < filters.length; band++) {
            int level = Math.max(Fixed.of(MelBands.SILENCE_DB), Decibels.of(power(band)) - FULL_SCALE_DB);
            frame[band] = Wide.divide(10L * level, Fixed.ONE) * TENTH;
        }
        return true;
    }

    /** The frame just completed, as readings in decibels, to a tenth. The array is this object's own. */
    public long[] frame() {
        return frame;
    }

    /** A weight for each of a band's bins. They allow for the extra bins that padding the window gives. */
    private int[] filter(int band) {
        long low = (long) MelBands.start(band) * real.length;
        long middle = (long) MelBands.start(band + 1) * real.length;
        long high = (long) MelBands.start(band + 2) * real.length;
        return LongStream.iterate((long) firstBins[band] * sampleRate, at -> at < high, at -> at + sampleRate)
                .mapToInt(at -> Math.min(Fixed.ratio(at - low, middle - low), Fixed.ratio(high - at, high - middle)))
                .map(weight -> weight * ring.length / real.length)
                .toArray();
    }

    /** The mean is taken off, since many I2S microphones rest far from zero. */
    private void load() {
        long sum = 0;
        for (int sample : ring) {
            sum += sample;
        }
        int mean = (int) (sum / ring.length);
        Arrays.fill(real, 0);
        Arrays.fill(imaginary, 0);
        int oldest = (int) (seen % ring.length);
        for (int t = 0; t < ring.length; t++) {
            real[Fourier.place(t, real.length)] = Fixed.part(ring[(oldest + t) % ring.length] - mean, taper[t]);
        }
    }

    private long power(int band) {
        long sum = 0;
        for (int k = 0; k < filters[band].length; k++) {
            long re = real[firstBins[band] + k] * GAIN / ring.length;
            long im = imaginary[firstBins[band] + k] * GAIN / ring.length;
            sum += Fixed.scale(re * re + im * im, filters[band][k]);
        }
        return sum;
    }
}
