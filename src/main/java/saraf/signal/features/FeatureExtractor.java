package saraf.signal.features;

import org.jspecify.annotations.Nullable;
import saraf.fixed.Fixed;
import saraf.signal.Features;
import saraf.signal.Segment;

/** Measures the {@link MotionFeatures} of one segment after another. Allocates nothing, and serves one thread. */
public final class FeatureExtractor implements Features.Extractor {
    private final int summary;
    private final Statistics statistics;
    private final @Nullable GestureShape shape;
    private final Convolution convolution;
    private final int firstWhole;
    private final WholeViewExtractor[] wholeViews;

    public FeatureExtractor(MotionFeatures features) {
        summary = features.summary();
        statistics = features.statistics();
        shape = features.gesture() ? new GestureShape(features.channels(), features.length()) : null;
        convolution = new Convolution(features.kernels(), false);
        firstWhole = features.viewEnds()[0];
        wholeViews = features.wholeViews().stream()
                .map(view -> new WholeViewExtractor(view, features.channels()))
                .toArray(WholeViewExtractor[]::new);
    }

    @Override
    public void measure(Segment segment, int[] features) {
        measure(segment, null, features);
    }

    /** Fills the features of a segment or, given {@code vary}, of a random variant of a gesture. */
    public void measure(Segment segment, @Nullable Augmentation vary, int[] features) {
        convolution.measure(kernelInput(segment, vary), features, summary);
        statistics.measure(shape == null ? segment : shape.covered, features);
        if (shape == null) {
            return;
        }
        int next = firstWhole;
        for (WholeViewExtractor view : wholeViews) {
            next = view.measure(segment, vary == null ? null : vary.gentler(), features, next);
        }
        next = statistics.count();
        features[next++] = Statistics.log(shape.size());
        features[next++] = Statistics.log((long) shape.covered.length() * Fixed.ONE);
        int each = GestureShape.POINTS / MotionFeatures.SHAPE_POINTS;
        for (int[] points : shape.normalised.channels) {
            for (int p = 0; p < GestureShape.POINTS; p += each) {
                int sum = 0;
                for (int k = 0; k < each; k++) {
                    sum += points[p + k];
                }
                features[next++] = sum / each;
            }
        }
    }

    /** The fastest change in the gesture last measured; 0 for a window. */
    @Override
    public int strength() {
        return shape == null ? 0 : shape.strength();
    }

    /** The root mean square of the gesture last measured; 0 for a window. */
    @Override
    public int size() {
        return shape == null ? 0 : shape.size();
    }

    /** A window as it is, or a gesture's drawings. */
    Segment kernelInput(Segment segment, @Nullable Augmentation vary) {
        if (shape == null) {
            return segment;
        }
        shape.resample(segment, vary);
        return shape.drawings;
    }
}
