package saraf.learn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.Random;
import saraf.fixed.Unpacker;
import saraf.fixed.Wide;
import saraf.network.Kohonen;

/**
 * How unlike its class an input is: its distance from the class's Kohonen prototypes, over the distance that examples
 * held out from them reach. Above 1 it is unknown. A network's scores cannot tell this, as they only compare classes.
 */
record Novelty(List<Region> regions, int sensitivity) {
    /** For models that have an answer to everything. */
    static final Novelty NONE = new Novelty(List.of(), 0);

    private static final int FOLDS = 3;
    private static final int BLOCKS = 12;
    private static final int MOST_SAMPLES = 1500;
    private static final int SAMPLES_A_PROTOTYPE = 8;
    private static final int MOST_PROTOTYPES = 24;

    // The radius is a margin times the distance within which this share of held-out samples lie. A classifier of rows
    // is the most lenient, since its other classes catch most of what is strange to this one.
    private static final int ROW_PERCENTILE = 99;
    private static final int NORMAL_ROW_PERCENTILE = 96;
    private static final int MOTION_PERCENTILE = 90;
    private static final int ROW_MARGIN_PERCENT = 150;
    private static final int MOTION_MARGIN_PERCENT = 140;

    // The margin grows by this, over the number of separate tries at showing the class.
    private static final int FEW_PERCENT = 200;
    private static final int WINDOWS_A_TRY = 32;

    // The radius is at least this share of the way to the next class.
    private static final int NEIGHBOUR_PERCENT = 35;

    // How much of a class's spread is taken from all samples' spread: with other classes, and without.
    private static final int POOLED_PERCENT = 75;
    private static final int ALONE_PERCENT = 5;

    /** Allocates nothing. */
    int of(int label, int[] values) {
        if (sensitivity == 0) {
            return 0;
        }
        Region region = regions.get(regions.size() == 1 ? 0 : label);
        return Fixed.multiply(Fixed.ratio(region.distance(values), region.radius()), sensitivity);
    }

    static Novelty fit(Sampling sampling, Settings settings, int[] vectors) {
        Samples samples = sampling.samples();

        Spreads spreads = Spreads.of(samples, sampling.front().summary());
        Random random = new Random(settings.seed());
        boolean rows = !samples.motion();
        int percentile =
                switch (settings.task()) {
                    case CLUSTER -> 100;
                    case CLASSIFY -> rows ? ROW_PERCENTILE : MOTION_PERCENTILE;
                    case ANOMALY -> rows ? NORMAL_ROW_PERCENTILE : MOTION_PERCENTILE;
                };
        int[][] classes = samples.byClass();
        Region[] regions = new Region[classes.length];
        for (int c = 0; c < classes.length; c++) {
            Samples own = samples.pick(classes[c]).thinned(MOST_SAMPLES);
            int[] floors = sampling.front().floors(own.rows());
            Region region = region(own, spreads, floors, random);
            // A few examples taught in one go are more alike than later ones will be.
            long tries = rows
                    ? own.originals()
                    : Math.max(
                            own.originals() / WINDOWS_A_TRY,
                            Arrays.stream(own.groups()).distinct().count());
            long margin = (rows ? ROW_MARGIN_PERCENT : MOTION_MARGIN_PERCENT) + FEW_PERCENT / tries;
            long radius = reach(own, region, percentile, spreads, floors, random) * margin / 100;
            if (settings.task() == Task.CLASSIFY) {
                long share = NEIGHBOUR_PERCENT + (rows ? Math.min(NEIGHBOUR_PERCENT, FEW_PERCENT / tries) : 0);
                radius = Math.max(radius, toNeighbour(region, c, spreads, sampling.front(), vectors) * share / 100);
            }
            regions[c] = region.withRadius(Fixed.saturate(Math.max(radius, rows ? Fixed.HALF : Fixed.ONE)));
        }
        return new Novelty(List.of(regions), settings.sensitivity());
    }

    /** The distance within which most samples lie from prototypes that were made without them. */
    private static int reach(Samples own, Region whole, int percentile, Spreads spreads, int[] floors, Random random) {
        // Each fold takes blocks from all through the class, lest it hold all of one way of being that class.
        // Their order rotates, since those ways may themselves take turns.
        int[] folds = Arrays.stream(own.blocks(BLOCKS, 2 * FOLDS, own.groups()))
                .map(block -> (block + block / FOLDS) % FOLDS)
                .toArray();
        IntStream.Builder held = IntStream.builder();
        for (int f = 0; f < FOLDS; f++) {
            int fold = f;
            Samples out = own.only(i -> folds[i] == fold && !own.copies()[i]);
            Samples in = own.only(i -> folds[i] != fold);
            if (out.size() > 0 && in.size() > 0) {
                Region region = region(in, spreads, floors, random);
                Arrays.stream(out.rows()).forEach(row -> held.add(region.distance(row)));
            }
        }
        return Math.max(
                percentile(held.build(), percentile),
                percentile(Arrays.stream(own.rows()).mapToInt(whole::distance), percentile));
    }

    private static int percentile(IntStream distances, int percent) {
        int[] sorted = distances.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[((sorted.length - 1) * percent + 50) / 100];
    }

    /**
     * A pose held for one press shows only the sensor's noise, and says nothing of how differently it will be shown
     * next time. The distance to the nearest other class does; for a lone pose, the length of its vectors, since
     * only a vector has a zero that is the same in every unit.
     */
    private static int toNeighbour(Region region, int label, Spreads spreads, Front front, int[] vectors) {
        int[][] means = spreads.means();
        if (means.length > 1) {
            return IntStream.range(0, means.length)
                    .filter(c -> c != label)
                    .map(c -> region.distance(means[c]))
                    .min()
                    .orElse(0);
        }
        if (front.motion() != null) {
            return 0;
        }
        int[] zero = means[0].clone();
        for (int x : vectors) {
            IntStream.range(x, x + 3).forEach(c -> zero[c] = front.readings().apply(c, 0));
        }
        return region.distance(zero);
    }

    /** Prototypes of a class, and as its spread how far its samples lie from them, tempered by all classes' spread. */
    private static Region region(Samples own, Spreads spreads, int[] floors, Random random) {
        int width = floors.length;
        int[] mean = Spreads.mean(own.rows(), width);
        int[] rough = gains(Spreads.variances(own.rows(), row -> mean), spreads, floors);
        int[][] points = new int[own.size()][width];
        for (int k = 0; k < points.length; k++) {
            for (int i = 0; i < width; i++) {
                points[k][i] = Fixed.multiply(Fixed.subtract(own.rows()[k][i], mean[i]), rough[i]);
            }
        }
        int count = Math.max(1, Math.min(MOST_PROTOTYPES, Math.min(own.originals(), own.size() / SAMPLES_A_PROTOTYPE)));
        Kohonen line = Maps.prototypes(points, count, random);
        int[][] prototypes = new int[count][width];
        for (int p = 0; p < count; p++) {
            for (int i = 0; i < width; i++) {
                prototypes[p][i] = mean[i] + Fixed.ratio(line.units().get(p, i), rough[i]);
            }
        }
        Region draft = new Region(prototypes, rough, 1);
        return new Region(prototypes, gains(Spreads.variances(own.rows(), draft::nearest), spreads, floors), 1);
    }

    private static int[] gains(long[] variances, Spreads spreads, int[] floors) {
        int pooledPercent = spreads.means().length > 1 ? POOLED_PERCENT : ALONE_PERCENT;
        int[] gains = new int[floors.length];
        for (int i = 0; i < gains.length; i++) {
            long pooled = (long) spreads.within()[i] * spreads.within()[i];
            long variance = (variances[i] * (100 - pooledPercent) + pooled * pooledPercent) / 100;
            gains[i] = Math.max(1, Fixed.ratio(Fixed.ONE, Math.max(floors[i], Wide.sqrt(variance) + 1)));
        }
        return gains;
    }

    /** Whether it can judge so many classes by so many values. */
    boolean fits(int classes, int values) {
        boolean fits = sensitivity == 0 || regions.size() == 1 || regions.size() == classes;
        for (Region region : regions) {
            int width = region.gains().length;
            fits &= width > 0 && width <= values && region.prototypes().length > 0;
            for (int[] prototype : region.prototypes()) {
                fits &= prototype.length == width;
            }
        }
        return fits;
    }

    void write(Packer out) {
        out.put(sensitivity).put(regions.size());
        regions.forEach(
                region -> out.put(region.prototypes()).put(region.gains()).put(region.radius()));
    }

    static Novelty read(Unpacker in) {
        int sensitivity = in.number(0, Fixed.MAX);
        Region[] regions = new Region[in.number(0, Limits.CLASSES)];
        for (int c = 0; c < regions.length; c++) {
            regions[c] = new Region(in.rows(), in.ints(), in.number(1, Fixed.MAX));
        }
        return new Novelty(List.of(regions), sensitivity);
    }
}
