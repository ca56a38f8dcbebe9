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

    private static final int[] COSINE = new int[LONGEST];

    static {
        long stepCosine = 4_293_673_732L; // of a 256th of a turn, in Q32.32
        long stepSine = 105_403_774L;
        long cosine = Wide.ONE;
        long sine = 0;
        for (int i = 0; i < LONGEST; i++) {
            COSINE[i] = Fixed.fromWide(cosine);
            long next = Wide.times(stepCosine, cosine) - Wide.times(stepSine, sine);
            sine = Wide.times(stepSine, cosine) + Wide.times(stepCosine, sine);
            cosine = next;
        }
    }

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
            transform();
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
        int unused = Integer.numberOfLeadingZeros(real.length) + 1;
        for (int t = 0; t < frame; t++) {
            int taper = (Fixed.ONE - COSINE[(2 * t + 1) * (LONGEST / 2) / frame]) / 2;
            int sample = Fixed.clamp(Fixed.subtract(samples[start + t], mean), LIMIT);
            real[Integer.reverse(t) >>> unused] = Fixed.part(sample, taper);
        }
    }

    private void transform() {
        for (int half = 1; half < real.length; half *= 2) {
            for (int k = 0; k < half; k++) {
                int angle = k * (LONGEST / 2) / half;
                long cosine = COSINE[angle];
                long sine = COSINE[(angle + LONGEST / 4) % LONGEST];
                for (int a = k; a < real.length; a += 2 * half) {
                    int b = a + half;
                    long re = (real[b] * cosine - imaginary[b] * sine + Fixed.HALF) >> Fixed.BITS;
                    long im = (real[b] * sine + imaginary[b] * cosine + Fixed.HALF) >> Fixed.BITS;
                    real[b] = real[a] - re;
                    imaginary[b] = imaginary[a] - im;
                    real[a] += re;
                    imaginary[a] += im;
                }
            }
        }
    }
}
