package saraf.signal.features;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import saraf.signal.Segment;
import saraf.signal.Stillness;

/** Measures the features of one {@link WholeView}. Allocates nothing, and serves one thread. */
final class WholeViewExtractor {
    private final WholeView view;
    private final Drawing drawing;
    private final int[][] sums;
    private final Segment drawn;

    final Convolution convolution;

    WholeViewExtractor(WholeView view, int channels) {
        this.view = view;
        int points = view.kernels().length();
        drawing = new Drawing(channels, points, true);
        sums = new int[view.normalised() ? channels : 0][points];
        drawn = new Segment(
                Stream.of(drawing.channels, sums).flatMap(Arrays::stream).toArray(int[][]::new), 0, points);
        // Next to zeros, kernels can see the level at which a recording starts and ends.
        convolution = new Convolution(view.kernels(), !view.normalised());
    }

    /** Fills the view's features, starting at {@code first}, and gives the place after them. */
    int measure(Segment recording, @Nullable Augmentation vary, int[] features, int first) {
        convolution.measure(draw(recording, vary), features, first);
        return first + view.kernels().count();
    }

    /** What the kernels look at. It holds until the next recording. */
    Segment draw(Segment recording, @Nullable Augmentation vary) {
        long start = -view.before().missing(Stillness.before(recording));
        long end = (long) recording.length() + view.after().missing(Stillness.after(recording));
        drawing.draw(recording, (start + end) * Drawing.FINE / 2, (end - start) * Drawing.FINE / 2, vary);
        if (view.normalised()) {
            drawing.normalise();
            drawing.accumulate(sums);
        } else {
            drawing.restoreMeans();
        }
        return drawn;
    }
}
