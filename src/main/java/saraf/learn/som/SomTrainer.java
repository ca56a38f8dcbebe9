package saraf.learn.som;

import saraf.Progress;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.fixed.Wide;
import saraf.network.Kohonen;

/** Trains a self-organising map on points without labels. The options have a grid. */
public record SomTrainer(SomOptions options, Random random) {
    // Up to this size each unit is a cluster to be named, and its place on the map matters little.
    private static final int FEW_UNITS = 12;

    private static final long LN_100 = 19_779_055_341L; // Q32.32
    private static final int LAST_GAIN = Fixed.ONE / 100;
    private static final int STEPS_A_UNIT_A_ROUND = 100;

    // The search for a large map's last radius.
    private static final int NARROWEST = Fixed.ONE * 30 / 100;
    private static final int WIDEST = Fixed.ONE * 110 / 100;
    private static final int TUNING_GAIN = Fixed.ONE * 5 / 100;
    private static final int TOLERANCE_PERCENT = 8;
    private static final int SEARCHES = 5;
    private static final int STARTS = 3;

    /** The steps after which a gain that is multiplied by μ (Q32.32) at each has fallen to a hundredth. */
    public static long stepsToSettle(long mu) {
        return Math.max(1, LN_100 / Math.max(1, Wide.ONE - mu));
    }

    /** A map that starts on random points and is organised from coarse to fine. */
    public Kohonen organise(int[][] points, long usualSteps) {
        Kohonen map = options.map(points[0].length, unit -> points[random.below(points.length)]);
        long steps = usualSteps;
        int lastGain = LAST_GAIN;
        if (options.mu().isPresent()) {
            long mu = options.mu().getAsLong();
            if (options.epochs().isEmpty()) {
                // Until the gain is under a hundredth; but each point is seen once, and μ = 1 must still end.
                steps = Math.max(points.length, Math.min(100 * usualSteps, stepsToSettle(mu)));
            }
            // μ^n is nearly e^(-n (1 - μ)).
            int left = Curves.expMinus(Fixed.fromWide(Wide.multiply(Wide.ONE - mu, steps, 0)));
            lastGain = Math.max(1, Fixed.part(options.firstGain(), left));
        }
        schedule(lastGain).run(map, points, steps, random);
        return map;
    }

    /** Improves an organised map: a small one as clusters, a large one as a smooth map. */
    public Kohonen refine(Kohonen map, int[][] points, long steps, Progress progress) {
        return options.units() <= FEW_UNITS
                ? KMeans.relocate(map, points, random)
                : smoothest(map, points, steps, progress);
    }

    /** One round of online training, at the gain and radius that belong to a share of the whole. */
    public Kohonen round(Kohonen map, int[][] points, int share) {
        schedule(LAST_GAIN)
                .at(Math.min(Fixed.ONE, share))
                .run(map, points, (long) STEPS_A_UNIT_A_ROUND * options.units(), random);
        return options.units() <= FEW_UNITS && share > Fixed.HALF ? KMeans.relocate(map, points, random) : map;
    }

    /** The radius starts at half the map. It ends at 0 for a few units, and for more where they still hold together. */
    private SomSchedule schedule(int lastGain) {
        int gain = options.firstGain();
        int radius = options.radius().orElse(Fixed.of(Math.max(options.rows(), options.columns())) / 2);
        int lastRadius = Math.min(radius, options.units() <= FEW_UNITS ? 0 : Fixed.HALF);
        return new SomSchedule(gain, Math.min(gain, lastGain), radius, lastRadius, options.window());
    }

    /**
     * A narrow last radius fits the data closely but crumples the map, and a wide one does the reverse. This bisects
     * the radius, from several starts, for the least topographic error among maps that fit nearly as well as any.
     */
    private Kohonen smoothest(Kohonen organised, int[][] points, long steps, Progress progress) {
        Kohonen best = organised;
        long allowed = 0;
        int least = Fixed.MAX;
        for (int start = 0; start < STARTS; start++) {
            Kohonen rough = start == 0 ? organised : organise(points, steps);
            int narrow = NARROWEST;
            int wide = WIDEST;
            for (int search = start == 0 ? 0 : 1; search <= SEARCHES; search++) {
                int radius = search == 0 ? narrow : (narrow + wide) / 2;
                Kohonen map = rough.copy();
                new SomSchedule(TUNING_GAIN, LAST_GAIN / 2, radius, radius, options.window())
                        .run(map, points, steps / 2, random);
                MapErrors errors = MapErrors.of(map, points);
                allowed = search == 0 ? errors.quantisation() * (100L + TOLERANCE_PERCENT) / 100 : allowed;
                boolean fits = errors.quantisation() <= allowed;
                if (fits && errors.topographic() < least) {
                    best = map;
                    least = errors.topographic();
                }
                narrow = fits ? radius : narrow;
                wide = fits ? wide : radius;
                progress.reached(100 * (start * SEARCHES + search) / (STARTS * SEARCHES));
            }
        }
        return best;
    }
}
