package saraf.signal.features;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.signal.Features;
import saraf.signal.Scaler;

/**
 * Which features a window or gesture is turned into. First comes a summary, in which distances are meaningful:
 * {@link Statistics}, and for a gesture its size, length and coarse shape. Then come those of the kernels, which are
 * good at telling classes apart: on a window as it is, on a gesture as {@link GestureShape} crops it, and last on its
 * whole recording.
 *
 * @param vectors the first channel of each three-axis vector
 * @param length the samples in a window, or in the usual recording of a gesture
 */
public record MotionFeatures(
        int channels, int[] vectors, int length, boolean gesture, RandomKernels kernels, List<WholeView> wholeViews)
        implements Features {
    static final int SHAPE_POINTS = 12;

    static final int LONGEST = 33_554_432;

    private static final int MOST_VIEWS = 16;

    /** The number of features in the summary. */
    @Override
    public int summary() {
        return statistics().count() + (gesture ? 2 + channels * SHAPE_POINTS : 0);
    }

    @Override
    public int count() {
        return viewEnds()[wholeViews.size()];
    }

    /** The place after each view's last feature. The summary belongs to the first view, which is no whole one. */
    @Override
    public int[] viewEnds() {
        int[] ends = new int[1 + wholeViews.size()];
        ends[0] = summary() + kernels.count();
        for (int view = 1; view < ends.length; view++) {
            ends[view] = ends[view - 1] + wholeViews.get(view - 1).kernels().count();
        }
        return ends;
    }

    /** For each of the first features: if it is a band's power, the band's top as a share of half the rate; or else 0. */
    public int[] bandTops() {
        Statistics statistics = statistics();
        return IntStream.range(0, statistics.count()).map(statistics::top).toArray();
    }

    /** The features that are logarithms of sizes, to base 2. */
    public int[] sizes() {
        Statistics statistics = statistics();
        return IntStream.range(0, statistics.count()).filter(statistics::isSize).toArray();
    }

    Statistics statistics() {
        // A gesture's movement fills only about a third of its recording.
        return new Statistics(channels, vectors, gesture ? (length + 2) / 3 : length);
    }

    @Override
    public int[] floors(Scaler scaler, int[][] examples) {
        return FeatureFitter.floors(this, scaler, examples);
    }

    @Override
    public Scaler scaler(int[][] examples, int[][] classes) {
        return FeatureFitter.scaler(this, examples, classes);
    }

    @Override
    public Extractor extractor() {
        return new FeatureExtractor(this);
    }

    @Override
    public void write(Packer out) {
        kernels.write(out.put(vectors).put(length).put(gesture));
        if (gesture) {
            out.put(wholeViews.size());
            wholeViews.forEach(view -> view.write(out));
        }
    }

    public static MotionFeatures read(Unpacker in, int channels) {
        int[] vectors = in.ints();
        int length = in.number(1, LONGEST);
        boolean gesture = in.flag();
        RandomKernels kernels = RandomKernels.read(in, gesture ? GestureShape.POINTS : length);
        int views = gesture && in.format() > 1 ? in.number(0, MOST_VIEWS) : 0;
        return new MotionFeatures(
                channels,
                vectors,
                length,
                gesture,
                kernels,
                Stream.generate(() -> WholeView.read(in)).limit(views).toList());
    }
}
