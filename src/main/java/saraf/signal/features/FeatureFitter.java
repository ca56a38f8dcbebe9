package saraf.signal.features;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.signal.Scaler;
import saraf.signal.Segment;

/** Suits {@link MotionFeatures} and their scaling to a set of examples. */
public final class FeatureFitter {
    private static final int WINDOW_FAMILIES = 42;
    private static final int WINDOW_MEMBERS = 12;
    private static final int GESTURE_FAMILIES = 72;
    private static final int GESTURE_MEMBERS = 6;
    private static final int GESTURE_PARTS = 3;
    private static final int SHAPE_FLOOR_PERCENT = 20;
    private static final int KERNEL_FLOOR_PERCENT = 5;
    private static final int TURNING_PERCENT = 15;

    private FeatureFitter() {}

    /** Without {@code kernels} there is only the summary, which suits segments of any length. */
    public static MotionFeatures fit(
            List<Segment> examples, int[] vectors, boolean gesture, boolean kernels, Random random) {
        int channels = examples.get(0).channels().length;
        int length = examples.stream().mapToInt(Segment::length).sorted().toArray()[examples.size() / 2];
        RandomKernels.Layout layout = gesture
                ? new RandomKernels.Layout(2, 2 * channels, GestureShape.POINTS, GESTURE_PARTS)
                : new RandomKernels.Layout(1, channels, length, 1);
        int families = gesture ? GESTURE_FAMILIES : WINDOW_FAMILIES;
        RandomKernels drawn =
                RandomKernels.draw(layout, kernels ? families : 0, gesture ? GESTURE_MEMBERS : WINDOW_MEMBERS, random);
        MotionFeatures features = new MotionFeatures(channels, vectors, length, gesture, drawn);
        FeatureExtractor extractor = new FeatureExtractor(features);
        Convolution convolution = new Convolution(drawn);
        for (int kernel = 0; kernel < drawn.size(); kernel++) {
            convolution.calibrate(
                    kernel, extractor.kernelInput(examples.get(random.below(examples.size())), null), random);
        }
        return features;
    }

    /** Standardises the features of some examples, without magnifying those that hardly vary. */
    public static Scaler scaler(MotionFeatures features, int[][] examples, int[][] classes) {
        return Scaler.standard(classes, features.count(), (row, column) -> examples[row][column])
                .atLeast(floors(features));
    }

    /**
     * For each feature of the summary, the least change that means anything for a class, after scaling. If the class's
     * examples turn a vector about, or point it in many directions, the sensor's angle is no part of the class, so no
     * change in that vector's single axes means anything.
     */
    public static int[] floors(MotionFeatures features, Scaler scaler, int[][] examples) {
        Statistics statistics = features.statistics();
        int[] floors = Arrays.copyOf(floors(features), features.summary());
        Arrays.setAll(floors, feature -> scaler.size(feature, floors[feature]));
        for (int x : features.vectors()) {
            if (turns(statistics, x, scaler, examples)) {
                Arrays.fill(floors, statistics.first(x), statistics.first(x + 3), Fixed.MAX);
            }
        }
        return floors;
    }

    private static int[] floors(MotionFeatures features) {
        Statistics statistics = features.statistics();
        int[] floors = new int[features.count()];
        Arrays.fill(floors, Fixed.ONE * KERNEL_FLOOR_PERCENT / 100);
        Arrays.fill(floors, 0, features.summary(), Fixed.ONE * SHAPE_FLOOR_PERCENT / 100);
        IntStream.range(0, statistics.count()).forEach(feature -> floors[feature] = statistics.floor(feature));
        return floors;
    }

    private static boolean turns(Statistics statistics, int x, Scaler scaler, int[][] examples) {
        long size = 0;
        long straying = 0;
        long swing = 0;
        for (int c = x; c < x + 3; c++) {
            long usual = column(statistics.first(c), scaler, examples).sum() / examples.length;
            size += Math.abs(usual);
            straying += column(statistics.first(c), scaler, examples)
                            .map(mean -> Math.abs(mean - usual))
                            .sum()
                    / examples.length;
            swing = Math.max(
                    swing, column(statistics.first(c) + 1, scaler, examples).sum() / examples.length);
        }
        long slight = size * TURNING_PERCENT / 100;
        return straying > slight || swing > Statistics.log(slight);
    }

    private static LongStream column(int feature, Scaler scaler, int[][] examples) {
        return Arrays.stream(examples).mapToLong(row -> scaler.restore(feature, row[feature]));
    }
}
