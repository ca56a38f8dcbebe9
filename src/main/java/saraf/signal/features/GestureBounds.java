package saraf.signal.features;

import static saraf.signal.features.Drawing.FINE;

import saraf.fixed.Fixed;
import saraf.fixed.Wide;
import saraf.signal.Segment;

/**
 * Finds where in a recording the gesture is, from the centre of mass of the movement and its spread about that centre.
 * Stillness before and after changes neither, so a gesture from a file is cropped just like a live one.
 */
final class GestureBounds {
    private static final int BINS = 128;
    private static final int BACKGROUND_PERCENT = 10;
    private static final int WIDTH_PERCENT = 300;
    private static final int NARROWEST = 4 * FINE;
    private static final int JUMP = 4;

    private final int lag;
    private final long[] movement = new long[BINS];
    private int step;
    private int bins;
    private long strength;

    /** The part of the recording that the positions below refer to. */
    final Segment gesture = new Segment(new int[0][], 0, 0);

    long middle;
    long halfWidth;

    /** Movement is the change over {@code lag} samples. */
    GestureBounds(int lag) {
        this.lag = lag;
    }

    /** The fastest change in the gesture, summed over the channels. */
    int strength() {
        return Fixed.saturate(strength);
    }

    void find(Segment recording) {
        step = Math.max(lag, (recording.length() + BINS - 1) / BINS);
        trim(recording);
        measure(gesture);
        long total = 0;
        long moment = 0;
        for (int b = 0; b < bins; b++) {
            total += movement[b];
            moment += movement[b] * (b * FINE + FINE / 2);
        }
        long centre = total == 0 ? bins * FINE / 2 : moment / total;
        long spread = 0;
        for (int b = 0; b < bins; b++) {
            spread += movement[b] * Math.abs(b * FINE + FINE / 2 - centre);
        }
        middle = centre * step;
        halfWidth = Math.max(NARROWEST, total == 0 ? centre : spread / total * WIDTH_PERCENT / 100) * step;
    }

    /**
     * A sudden jump amid stillness means that samples were lost or two recordings joined. Of the parts between such
     * jumps, the one that moves most is kept.
     */
    private void trim(Segment recording) {
        measure(recording);
        long most = -1;
        long moved = 0;
        int first = 0;
        for (int b = 0; b <= bins; b++) {
            if (b < bins && !jumps(recording, b)) {
                moved += movement[b];
                continue;
            }
            if (moved > most) {
                most = moved;
                gesture.view(recording, first * step, (b < bins ? b * step + 1 : recording.length()) - first * step);
            }
            moved = 0;
            first = b + 1;
        }
    }

    private boolean jumps(Segment recording, int bin) {
        long change = change(recording, bin);
        return strength > 0 && change > strength / 2 && change > JUMP * (movement[bin] + background());
    }

    /** Fills {@link #movement} with what stands out of the background. */
    private void measure(Segment segment) {
        bins = (segment.length() - 1) / step;
        long earlier = 0;
        long current = change(segment, 0);
        strength = 0;
        for (int b = 0; b < bins; b++) {
            long later = change(segment, b + 1);
            movement[b] = Wide.median(earlier, current, later);
            strength = Math.max(strength, movement[b]);
            earlier = current;
            current = later;
        }
        for (int b = 0; b < bins; b++) {
            movement[b] = Math.max(0, movement[b] - background());
        }
    }

    private long background() {
        return strength * BACKGROUND_PERCENT / 100;
    }

    private long change(Segment segment, int bin) {
        long sum = 0;
        int at = segment.from() + bin * step;
        for (int c = 0; bin < bins && c < segment.channels().length; c++) {
            sum += Math.abs((long) segment.channels()[c][at + step] - segment.channels()[c][at]);
        }
        return sum;
    }
}
