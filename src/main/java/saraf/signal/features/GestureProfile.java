package saraf.signal.features;

import java.util.Arrays;
import java.util.stream.IntStream;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.Wide;
import saraf.signal.Segment;
import saraf.signal.Stillness;

/**
 * A gesture as it is compared with examples: its shape, and apart from that its sizes. Stillness before and after it
 * counts for nothing. Allocates nothing, and serves one thread.
 */
public final class GestureProfile {
    // Shapes keep 8 fraction bits, so that the differences of whole shapes add up in an int.
    private static final int DROPPED_BITS = 8;

    // Sizes under this are all alike.
    private static final int SMALLEST = Fixed.ONE / 16;

    private final int[] vectors;
    private final int[] others;
    private final int points;
    private final Drawing drawing;
    private final Segment moving = new Segment(new int[0][], 0, 0);
    private final int[] shape;
    private final int[] sizes;

    /** {@code vectors} has the first channel of each three-axis vector. */
    public GestureProfile(int channels, int[] vectors, int points) {
        this.vectors = vectors;
        this.points = points;
        others = IntStream.range(0, channels)
                .filter(c -> Arrays.stream(vectors).noneMatch(x -> c >= x && c < x + 3))
                .toArray();
        drawing = new Drawing(channels, points, true);
        shape = new int[points * channels];
        sizes = new int[vectors.length + 2];
    }

    public void measure(Segment recording) {
        Stillness.trim(recording, moving);
        long half = (long) moving.length() * Drawing.FINE / 2;
        drawing.draw(moving, half, half, null);
        measureSizes();
        drawing.normalise();
        for (int p = 0; p < points; p++) {
            compress(p);
        }
    }

    /** Every channel, point by point. The array is this object's own. */
    public int[] shape() {
        return shape;
    }

    /**
     * Logarithms to base 2, as Q16.16: of each vector's size, of the other channels' swing, and of the length. The
     * array is this object's own.
     */
    public int[] sizes() {
        return sizes;
    }

    /** A vector's size includes its mean, since gravity is the surest sign of an accelerometer's unit. */
    private void measureSizes() {
        for (int v = 0; v < vectors.length; v++) {
            long squares = 0;
            for (int c = vectors[v]; c < vectors[v] + 3; c++) {
                squares = Wide.add(squares, drawing.variance(c) + (long) drawing.mean(c) * drawing.mean(c));
            }
            sizes[v] = Curves.log2(Wide.sqrt(squares) + SMALLEST);
        }
        long squares = 0;
        for (int c : others) {
            squares += drawing.variance(c);
        }
        sizes[vectors.length] = Curves.log2(Wide.sqrt(squares) + SMALLEST);
        sizes[vectors.length + 1] = Curves.log2(moving.length());
    }

    /** Peaks differ most from one performance to the next, so a point of size s is given the size 2s / (1 + s). */
    private void compress(int p) {
        int[][] channels = drawing.channels;
        long squares = 0;
        for (int[] channel : channels) {
            squares += (long) channel[p] * channel[p];
        }
        int gain = Fixed.ratio(2L * Fixed.ONE, Fixed.ONE + Wide.sqrt(squares / channels.length));
        for (int c = 0; c < channels.length; c++) {
            shape[p * channels.length + c] = Fixed.multiply(channels[c][p], gain) >> DROPPED_BITS;
        }
    }
}
