package saraf.learn.som;

import java.util.Arrays;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.network.Kohonen;

/** How a map's gain and radius shrink over its training: by equal ratios, from their first values to their last. */
record SomSchedule(int firstGain, int lastGain, int firstRadius, int lastRadius, Kohonen.Window window) {
    private static final int STEPS_A_STAGE = 32;
    private static final int LEAST_RADIUS = Fixed.ONE / 16;

    /** Only the winner learns. */
    static SomSchedule competitive(int firstGain, int lastGain) {
        return new SomSchedule(firstGain, lastGain, 0, 0, Kohonen.Window.GAUSSIAN);
    }

    /** A schedule that stays where this one is after a share of its time. */
    SomSchedule at(int share) {
        return new SomSchedule(gain(share), gain(share), radius(share), radius(share), window);
    }

    /** Shows the map this many points, in shuffled passes. */
    void run(Kohonen map, int[][] points, long steps, Random random) {
        int[] order = new int[points.length];
        Arrays.setAll(order, k -> k);
        int next = order.length;
        int gain = firstGain;
        for (long step = 0; step < steps; step++) {
            if (step % STEPS_A_STAGE == 0) {
                int share = Fixed.ratio(step, steps);
                gain = gain(share);
                map.window(window, radius(share));
            }
            if (next == order.length) {
                random.shuffle(order);
                next = 0;
            }
            map.learn(points[order[next++]], gain);
        }
    }

    private int gain(int share) {
        return (int) Math.min(Fixed.ONE, Curves.between(firstGain, lastGain, share));
    }

    private int radius(int share) {
        return firstRadius == 0 ? 0 : (int) Curves.between(firstRadius, Math.max(LEAST_RADIUS, lastRadius), share);
    }
}
