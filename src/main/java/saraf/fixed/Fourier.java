package saraf.fixed;

/** The fast Fourier transform, radix 2 and in place. Allocates nothing. */
public final class Fourier {
    /** The most points in a transform, and the steps in a turn of {@link #cosine}. */
    public static final int TURN = 4096;

    private static final int FINE_BITS = 62;
    private static final int[] COSINE = new int[TURN];

    static {
        long stepCosine = 4_611_680_592_556_051_597L; // of one step, with 62 fraction bits
        long stepSine = 7_074_234_977_634_094L;
        long cosine = 1L << FINE_BITS;
        long sine = 0;
        for (int i = 0; i < TURN; i++) {
            COSINE[i] = Fixed.fromWide(cosine >> (FINE_BITS - Wide.BITS));
            long next = Wide.multiply(stepCosine, cosine, FINE_BITS) - Wide.multiply(stepSine, sine, FINE_BITS);
            sine = Wide.multiply(stepSine, cosine, FINE_BITS) + Wide.multiply(stepCosine, sine, FINE_BITS);
            cosine = next;
        }
    }

    private Fourier() {}

    /** The cosine of so many steps, as Q16.16. */
    public static int cosine(int steps) {
        return COSINE[Math.floorMod(steps, TURN)];
    }

    /** Where a sample goes in the input of a transform of this size: its index, with the bits reversed. */
    public static int place(int index, int size) {
        return Integer.reverse(index) >>> (Integer.numberOfLeadingZeros(size) + 1);
    }

    /** The size is a power of two, each sample is at its {@link #place}, and their sizes add up to under 2^45. */
    public static void transform(long[] real, long[] imaginary) {
        for (int half = 1; half < real.length; half *= 2) {
            for (int k = 0; k < half; k++) {
                int angle = k * (TURN / 2) / half;
                long cosine = COSINE[angle];
                long sine = COSINE[angle + TURN / 4];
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
