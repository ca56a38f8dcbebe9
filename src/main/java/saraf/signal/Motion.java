package saraf.signal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.Random;
import saraf.fixed.Unpacker;

/**
 * The features of a window or gesture. First comes a summary, in which distances are meaningful: statistics, and for a
 * gesture its size, length and coarse shape. Then come the patterns, which tell classes apart. Allocates nothing, and
 * serves one thread.
 */
public final class Motion {
    private static final int WINDOW_FAMILIES = 42;
    private static final int WINDOW_MEMBERS = 12;
    private static final int GESTURE_FAMILIES = 72;
    private static final int GESTURE_MEMBERS = 6;
    private static final int GESTURE_PARTS = 3;
    private static final int SHAPE_POINTS = 12;
    private static final int SHAPE_FLOOR_PERCENT = 20;
    private static final int PATTERN_FLOOR_PERCENT = 5;
    private static final int TURNING_PERCENT = 15;
    private static final int LONGEST = 1 << 25;

    private final int channels;
    private final int[] vectors;
    private final int length;
    private final Statistics statistics;
    private final @Nullable Outline outline;
    private final Patterns patterns;

    private Motion(int channels, int[] vectors, int length, boolean gesture, Patterns patterns) {
        this.channels = channels;
        this.vectors = vectors;
        this.length = length;
        this.patterns = patterns;
        // A gesture's movement fills only part of its recording.
        statistics = new Statistics(channels, vectors, gesture ? (length + 2) / 3 : length);
        outline = gesture ? new Outline(channels, vectors, length) : null;
    }

    /** Features to suit the examples. Without {@code patterns} there is only the summary, which takes any length. */
    public static Motion fit(List<Stretch> examples, int[] vectors, boolean gesture, boolean patterns, Random random) {
        int channels = examples.get(0).channels.length;
        int length = examples.stream().mapToInt(Stretch::length).sorted().toArray()[examples.size() / 2];
        Patterns drawn = gesture
                ? Patterns.draw(
                        new Patterns.Layout(2, 2 * channels, Outline.POINTS, GESTURE_PARTS),
                        patterns ? GESTURE_FAMILIES : 0,
                        GESTURE_MEMBERS,
                        random)
                : Patterns.draw(
                        new Patterns.Layout(1, channels, length, 1),
                        patterns ? WINDOW_FAMILIES : 0,
                        WINDOW_MEMBERS,
                        random);
        Motion motion = new Motion(channels, vectors, length, gesture, drawn);
        for (int pattern = 0; pattern < drawn.size(); pattern++) {
            drawn.calibrate(pattern, motion.shape(examples.get(random.below(examples.size())), null), random);
        }
        return motion;
    }

    /** The usual length of the examples, in samples. */
    public int length() {
        return length;
    }

    public int summary() {
        return statistics.count() + (outline == null ? 0 : 2 + channels * SHAPE_POINTS);
    }

    public int features() {
        return summary() + patterns.count();
    }

    /** Fills the features of a stretch or, given {@code vary}, of another plausible performance of a gesture. */
    public void measure(Stretch stretch, @Nullable Random vary, int[] features) {
        patterns.measure(shape(stretch, vary), features, summary());
        statistics.measure(outline == null ? stretch : outline.covered, features);
        if (outline == null) {
            return;
        }
        int next = statistics.count();
        features[next++] = Statistics.log(outline.size());
        features[next++] = Statistics.log((long) outline.covered.length * Fixed.ONE);
        int each = Outline.POINTS / SHAPE_POINTS;
        for (int[] points : outline.shape) {
            for (int p = 0; p < Outline.POINTS; p += each) {
                int sum = 0;
                for (int k = 0; k < each; k++) {
                    sum += points[p + k];
                }
                features[next++] = sum / each;
            }
        }
    }

    /** How briskly the gesture last measured was made; 0 for a window. */
    public int strength() {
        return outline == null ? 0 : outline.strength();
    }

    /** Scales features to deviations, without magnifying those that hardly vary. */
    public Scaler scaler(int[][] features, int[][] classes) {
        return Scaler.standard(classes, features(), (row, column) -> features[row][column])
                .atLeast(floors());
    }

    /**
     * The least change in each feature of the summary that means anything for a class, after scaling. If its examples
     * swing a vector about, or point it in many directions, the sensor's angle is no part of the class, and that
     * vector's single axes mean nothing.
     */
    public int[] floors(Scaler scaler, int[][] examples) {
        int[] floors = Arrays.copyOf(floors(), summary());
        Arrays.setAll(floors, feature -> scaler.size(feature, floors[feature]));
        for (int x : vectors) {
            if (turns(x, scaler, examples)) {
                Arrays.fill(floors, statistics.first(x), statistics.first(x + 3), Fixed.MAX);
            }
        }
        return floors;
    }

    private boolean turns(int x, Scaler scaler, int[][] examples) {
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

    private int[] floors() {
        int[] floors = new int[features()];
        Arrays.setAll(
                floors,
                feature -> feature < statistics.count()
                        ? statistics.floor(feature)
                        : Fixed.ONE * (feature < summary() ? SHAPE_FLOOR_PERCENT : PATTERN_FLOOR_PERCENT) / 100);
        return floors;
    }

    private Stretch shape(Stretch stretch, @Nullable Random vary) {
        if (outline == null) {
            return stretch;
        }
        outline.draw(stretch, vary);
        return outline.views;
    }

    public void write(Packer out) {
        out.put(vectors).put(length).put(outline != null);
        patterns.write(out);
    }

    public static Motion read(Unpacker in, int channels) {
        int[] vectors = in.ints();
        int length = in.number(1, LONGEST);
        boolean gesture = in.flag();
        return new Motion(channels, vectors, length, gesture, Patterns.read(in, gesture ? Outline.POINTS : length));
    }
}
