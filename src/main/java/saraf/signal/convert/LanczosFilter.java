package saraf.signal.convert;

import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;
import saraf.fixed.Wide;

/**
 * Changes the rate of evenly spaced samples. Each new sample is a mean of the old ones around it, weighted by a Lanczos
 * kernel: a low-pass filter at half the lower rate, so that nothing faster is aliased. It therefore looks ahead by
 * {@link #LOBES} samples of that rate. Beyond the ends of the input, its first and last samples are repeated.
 */
final class LanczosFilter {
    static final int LOBES = 6;

    private static final int STEPS_A_LOBE = 128;

    /** {@code sinc(x) sinc(x / LOBES)} in Q16.16, from 0 to {@link #LOBES}. */
    private static final int[] KERNEL = kernel();

    private final long[][] ring;
    private final long[] rows;
    private final long[] sample;
    private final int reach;

    // In Q32.32: the old samples from one new sample to the next, and the kernel's steps in one old sample.
    private final long step;
    private final long stride;

    private long taken;

    // The next sample's place among the old ones: a whole part, and a fraction in Q32.32.
    private long place;
    private long fraction;
    private long row;

    LanczosFilter(int channels, SampleRate from, SampleRate to) {
        step = Wide.ratio(from.reading(), to.reading());
        stride = STEPS_A_LOBE * Math.min(Wide.ONE, Wide.ratio(to.reading(), from.reading()));
        reach = (int) ((LOBES * Math.max(Wide.ONE, step) + Wide.ONE - 1) >> Wide.BITS);
        ring = new long[2 * reach + 1][channels];
        rows = new long[ring.length];
        sample = new long[channels];
    }

    /** Takes a sample, and the row of the input that it stands for. */
    void push(long[] readings, long inputRow) {
        System.arraycopy(readings, 0, ring[slot(taken)], 0, sample.length);
        rows[slot(taken)] = inputRow;
        taken++;
    }

    void reset() {
        taken = 0;
        place = 0;
        fraction = 0;
    }

    /** Moves to the next sample, if the input reaches far enough past it or has ended. */
    boolean next(boolean ended) {
        if (place + (ended ? 0 : reach) >= taken) {
            return false;
        }
        filter();
        row = rows[slot(place)];
        place += (fraction + step) >> Wide.BITS;
        fraction = (fraction + step) & (Wide.ONE - 1);
        return true;
    }

    long[] sample() {
        return sample;
    }

    /** The row of the input at or just before the current sample. */
    long row() {
        return row;
    }

    /** Sums differences from the nearest sample, so that a constant stays exact and large readings do not overflow. */
    private void filter() {
        long[] centre = ring[slot(place)];
        long total = 0;
        for (int tap = 1 - reach; tap <= reach; tap++) {
            total += weight(tap);
        }
        long scale = Wide.ratio(Fixed.ONE, total);
        System.arraycopy(centre, 0, sample, 0, sample.length);
        for (int tap = 1 - reach; tap <= reach; tap++) {
            long weight = Fixed.scale(scale, weight(tap));
            long[] other = ring[slot(Math.max(0, Math.min(taken - 1, place + tap)))];
            for (int c = 0; c < sample.length && weight != 0; c++) {
                sample[c] = Reading.clamp(Wide.add(sample[c], Wide.times(weight, Wide.add(other[c], -centre[c]))));
            }
        }
    }

    private int weight(int tap) {
        long steps = Wide.times(stride, Math.abs(tap * Wide.ONE - fraction));
        int at = (int) (steps >> Wide.BITS);
        return at >= KERNEL.length - 1
                ? 0
                : KERNEL[at] + (int) Wide.times(steps & (Wide.ONE - 1), KERNEL[at + 1] - KERNEL[at]);
    }

    private int slot(long index) {
        return (int) (index % ring.length);
    }

    private static int[] kernel() {
        int[] kernel = new int[LOBES * STEPS_A_LOBE + 1];
        kernel[0] = Fixed.ONE;
        for (int i = 1; i < kernel.length; i++) {
            kernel[i] = Fixed.fromWide(Wide.times(sinc(i, STEPS_A_LOBE), sinc(i, STEPS_A_LOBE * LOBES)));
        }
        return kernel;
    }

    /** {@code sin(πx) / πx} in Q32.32, for {@code x = steps / half}, by the sine's Taylor series. */
    private static long sinc(int steps, int half) {
        long pi = 13_493_037_705L;
        long angle = pi * (steps % half) / half;
        long sine = 0;
        long term = steps / half % 2 == 0 ? angle : -angle;
        for (int power = 1; term != 0; power += 2) {
            sine += term;
            term = -Wide.times(angle, Wide.times(angle, term)) / ((power + 1L) * (power + 2));
        }
        return Wide.ratio(sine, pi * steps / half);
    }
}
