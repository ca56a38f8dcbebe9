package saraf.fixed;

import java.util.Arrays;

/**
 * The power spectrum of a run of samples, by Welch's method: the mean of the fast Fourier transforms of overlapping
 * frames. Allocates nothing.
 */
public final class Spectrum {
    public static final int LONGEST = 256;

    /** The largest sample, after its mean is taken off. Then no sum passes 2^32, and no power 2^56. */
    public static final int LIMIT = 1 << 23;

    private final long[] real;
    private final long[] imaginary;
    private final long[] power;

    /** The size is a power of two from 2 to {@link #LONGEST}. */
    public Spectrum(int size) {
        real = new long[size];
        imaginary = new long[size];
        power = new long[size / 2 + 1];
    }

    /**
     * The power per sample at {@code k / size} cycles a sample, for each k up to half the size. The array is this
     * object's own.
     */
    public long[] of(int[] samples, int from, int length, int mean) {
        int frame = Math.min(length, real.length);
        int frames = 1 + (2 * (length - frame) + frame - 1) / frame;
        Arrays.fill(power, 0);
        for (int f = 0; f < frames; f++) {
            int start = from + (frames == 1 ? 0 : (int) ((long) f * (length - frame) / (frames - 1)));
            load(samples, start, frame, mean);
            Fourier.transform(real, imaginary);
            for (int k = 0; k < power.length; k++) {
                long a = real[k] >> 2;
                long b = imaginary[k] >> 2;
                power[k] += (a * a + b * b) / ((long) frames * frame) * 16;
            }
        }
        return power;
    }

    /** Tapers the frame with a Hann window, and lays it out in bit-reversed order. */
    private void load(int[] samples, int start, int frame, int mean) {
        Arrays.fill(real, 0);
        Arrays.fill(imaginary, 0);
        for (int t = 0; t < frame; t++) {
            int taper =
                    (Fixed.ONE - Fourier.cosine((2 * t + 1) * (LONGEST / 2) / frame * (Fourier.TURN / LONGEST))) / 2;
            int sample = Fixed.clamp(Fixed.subtract(samples[start + t], mean), LIMIT);
            real[Fourier.place(t, real.length)] = Fixed.part(sample, taper);
        }
    }
}
