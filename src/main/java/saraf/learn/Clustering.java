package saraf.learn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import saraf.fixed.Codebook;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.fixed.Wide;
import saraf.learn.Maps.Stage;
import saraf.learn.Settings.Grid;
import saraf.network.Kohonen;
import saraf.signal.Encoder;

/** Trains a Kohonen map on samples without labels. */
final class Clustering {
    static final Grid USUAL = new Grid(1, 3);

    // Up to this size each unit is a cluster to be named, and its place on the map matters little.
    static final int FEW_UNITS = 12;

    private static final int LAST_GAIN = Fixed.ONE / 100;
    private static final int TIGHT_RADIUS_PERCENT = 30;
    private static final int LOOSE_RADIUS_PERCENT = 110;
    private static final int TUNING_GAIN_PERCENT = 5;
    private static final int TOLERANCE_PERCENT = 8;
    private static final int SEARCHES = 5;
    private static final int STARTS = 3;
    private static final int STEPS_A_UNIT = 1500;
    private static final int MOST_JUDGED = 8000;
    private static final long MOST_WORK = 1_000_000_000L;

    private Clustering() {}

    static Training train(Examples examples, Settings settings, Sampling sampling, Progress progress) {
        Samples samples = sampling.samples();
        Encoder encoder = settings.encoding().fit(samples);
        int[][] points = samples.encoded(encoder);
        Grid grid = settings.grid(USUAL);
        long weights = (long) grid.units() * encoder.inputs();
        Limits.check(weights, Limits.WEIGHTS, "weights", "use a smaller grid");
        Random random = new Random(settings.seed());
        long usual = Math.min((long) STEPS_A_UNIT * grid.units(), MOST_WORK / weights);
        long steps = settings.epochs().isPresent() ? (long) settings.epochs().getAsInt() * points.length : usual;
        Kohonen map = unfold(points, grid, steps, settings, random);
        if (settings.epochs().isEmpty()) {
            int[][] judged = samples.thinned(MOST_JUDGED).encoded(encoder);
            map = grid.units() <= FEW_UNITS
                    ? reseat(map, judged, random)
                    : tune(map, judged, steps, settings, random, progress);
        }
        return training(examples, settings, sampling, MapHead.ofClusters(encoder, map), points);
    }

    /** The usual schedule's start: a gain of 1, and a window over half the map. */
    static Stage first(Grid grid, Settings settings) {
        int gain = Fixed.fromWide(Math.min(Wide.ONE, settings.alpha().orElse(Wide.ONE)));
        return new Stage(Math.max(1, gain), settings.radius(Fixed.of(Math.max(grid.rows(), grid.columns())) / 2));
    }

    /** Its end, where a few units have let go of each other and a larger map still holds together. */
    static Stage last(Grid grid, Stage first) {
        int radius = grid.units() <= FEW_UNITS ? 0 : Fixed.HALF;
        return new Stage(Math.min(first.gain(), LAST_GAIN), Math.min(first.radius(), radius));
    }

    /** A map that starts at random and is organised from coarse to fine. */
    static Kohonen unfold(int[][] points, Grid grid, long steps, Settings settings, Random random) {
        Kohonen map = new Kohonen(grid.rows(), grid.columns(), points[0].length);
        for (int unit = 0; unit < grid.units(); unit++) {
            map.units().set(unit, points[random.below(points.length)]);
        }
        Stage first = first(grid, settings);
        Stage last = last(grid, first);
        long made = steps;
        if (settings.mu().isPresent()) {
            long mu = settings.mu().getAsLong();
            // The map learns until its gain is under a hundredth, yet sees each point once, and μ = 1 still ends.
            long settled = Math.max(points.length, Math.min(100 * steps, Clusterer.stepsToSettle(mu)));
            made = settings.epochs().isPresent() ? steps : settled;
            // μ^n is nearly e^(-n (1 - μ)).
            int left = Curves.fall(Fixed.fromWide(Wide.multiply(Wide.ONE - mu, made, 0)));
            last = new Stage(Math.max(1, Fixed.part(first.gain(), left)), last.radius());
        }
        Maps.organise(map, points, made, first, last, settings.neighbourhood(), random);
        return map;
    }

    /**
     * Two units can end up sharing one group while another has none. So each in turn is tried on a point that is
     * poorly served, and stays there if the whole fits clearly better.
     */
    static Kohonen reseat(Kohonen start, int[][] points, Random random) {
        Kohonen best = start;
        long[] squares = squares(best, points);
        for (int attempt = 0; attempt < 3 * start.units().units(); attempt++) {
            Kohonen moved = Maps.copy(best);
            moved.units().set(attempt % moved.units().units(), points[Maps.draw(squares, random)]);
            Maps.organise(
                    moved,
                    points,
                    300L * moved.units().units(),
                    new Stage(Fixed.ONE / 8, 0),
                    new Stage(LAST_GAIN, 0),
                    Kohonen.Window.GAUSSIAN,
                    random);
            long[] after = squares(moved, points);
            if (Arrays.stream(after).sum() < Arrays.stream(squares).sum() / 100 * 97) {
                best = moved;
                squares = after;
            }
        }
        return best;
    }

    private static long[] squares(Kohonen map, int[][] points) {
        Codebook units = map.units();
        return Arrays.stream(points)
                .mapToLong(point -> units.square(units.measure(point)) >> 12)
                .toArray();
    }

    /**
     * A narrow last window fits the data closely and crumples the map; a wide one does the reverse. This keeps the
     * smoothest map whose fit is within a few percent of the closest.
     */
    private static Kohonen tune(
            Kohonen unfolded, int[][] points, long steps, Settings settings, Random random, Progress progress) {
        Kohonen best = unfolded;
        long allowed = 0;
        int fewest = Fixed.MAX;
        for (int start = 0; start < STARTS; start++) {
            Kohonen rough = start == 0
                    ? unfolded
                    : unfold(points, new Grid(best.rows(), best.columns()), steps, settings, random);
            int narrow = Fixed.ONE * TIGHT_RADIUS_PERCENT / 100;
            int wide = Fixed.ONE * LOOSE_RADIUS_PERCENT / 100;
            for (int search = start == 0 ? 0 : 1; search <= SEARCHES; search++) {
                int radius = search == 0 ? narrow : (narrow + wide) / 2;
                Kohonen map = Maps.copy(rough);
                Maps.organise(
                        map,
                        points,
                        steps / 2,
                        new Stage(Fixed.ONE * TUNING_GAIN_PERCENT / 100, radius),
                        new Stage(LAST_GAIN / 2, radius),
                        settings.neighbourhood(),
                        random);
                Maps.Errors errors = Maps.errors(map, points);
                allowed = search == 0 ? errors.quantisation() * (100L + TOLERANCE_PERCENT) / 100 : allowed;
                boolean fits = errors.quantisation() <= allowed;
                if (fits && errors.topographic() < fewest) {
                    best = map;
                    fewest = errors.topographic();
                }
                narrow = fits ? radius : narrow;
                wide = fits ? wide : radius;
                progress.reached(100 * (start * SEARCHES + search) / (STARTS * SEARCHES));
            }
        }
        return best;
    }

    static Training training(Examples examples, Settings settings, Sampling sampling, MapHead head, int[][] points) {
        Kohonen map = head.map();
        Maps.Errors errors = Maps.errors(map, points);
        String result = "A " + new Grid(map.rows(), map.columns()) + " Kohonen map: quantisation error "
                + Fixed.format(errors.quantisation(), 3) + ", topographic error "
                + Fixed.format(errors.topographic(), 3) + ".";
        Parts parts =
                Parts.of(examples, settings, sampling, names(map), head, Novelty.fit(sampling, settings, new int[0]));
        return new Training(Model.of(parts), Report.summary(sampling, settings, result), List.of(), null, List.of());
    }

    static List<String> names(Kohonen map) {
        return IntStream.rangeClosed(1, map.units().units())
                .mapToObj(n -> "cluster-" + n)
                .toList();
    }
}
