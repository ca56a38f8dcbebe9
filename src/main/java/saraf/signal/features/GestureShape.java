package saraf.signal.features;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import saraf.signal.Segment;

/**
 * A gesture cropped around the middle of its movement, and drawn twice. The normalised drawing is stretched to the
 * gesture's own length and size, so a quick flick and a slow sweep look alike in it. The plain one keeps length and
 * size, which is what tells a gesture from a small fidget.
 */
final class GestureShape {
    static final int POINTS = 48;

    private final int usualLength;
    private final GestureBounds bounds;
    private final Drawing plain;
    private final int[][] normalisedSums;
    private final int[][] plainSums;
    private int size;

    final Drawing normalised;

    /** The normalised drawing, its running sums, the plain drawing and its running sums. */
    final Segment drawings;

    /** The samples that the normalised drawing covers. */
    final Segment covered = new Segment(new int[0][], 0, 0);

    GestureShape(int channels, int usualLength) {
        this.usualLength = usualLength;
        bounds = new GestureBounds(Math.max(1, usualLength / 64));
        normalised = new Drawing(channels, POINTS, false);
        plain = new Drawing(channels, POINTS, false);
        normalisedSums = new int[channels][POINTS];
        plainSums = new int[channels][POINTS];
        int[][] all = Stream.of(normalised.channels, normalisedSums, plain.channels, plainSums)
                .flatMap(Arrays::stream)
                .toArray(int[][]::new);
        drawings = new Segment(all, 0, POINTS);
    }

    /** The root mean square of the normalised drawing before it was scaled. */
    int size() {
        return size;
    }

    int strength() {
        return bounds.strength();
    }

    /** Draws a recording's gesture or, given {@code vary}, a random variant of it. */
    void resample(Segment recording, @Nullable Augmentation vary) {
        bounds.find(recording);
        Segment gesture = bounds.gesture;
        plain.draw(gesture, bounds.middle, (long) usualLength * Drawing.FINE / 2, vary);
        normalised.draw(gesture, bounds.middle, bounds.halfWidth, vary);
        int first = Math.max(0, Math.min(gesture.length() - 1, normalised.start(0)));
        covered.view(gesture, first, Math.max(1, Math.min(gesture.length(), normalised.start(POINTS)) - first));
        size = normalised.normalise();
        normalised.accumulate(normalisedSums);
        plain.accumulate(plainSums);
    }
}
