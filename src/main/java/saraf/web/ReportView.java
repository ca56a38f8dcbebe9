package saraf.web;

import java.util.List;
import java.util.stream.IntStream;
import saraf.device.TaughtSnapshot;
import saraf.learn.Confusion;
import saraf.learn.Training;

/** What the last training found. {@code counts} is its confusion matrix, and empty where there is none to show. */
record ReportView(List<String> summary, List<String> advice, List<String> labels, List<int[]> counts) {
    /** The matrix grows with the square of this, and a larger one cannot be read. */
    private static final int CLASSES = 40;

    static ReportView of(TaughtSnapshot known) {
        Training training = known.training();
        List<String> summary = training == null ? List.of() : training.summary();
        Confusion confusion = training == null ? null : training.validation();
        if (confusion == null || confusion.labels().size() > CLASSES) {
            return new ReportView(summary, known.advice(), List.of(), List.of());
        }
        int size = confusion.labels().size();
        List<int[]> counts = IntStream.range(0, size)
                .mapToObj(taught -> IntStream.range(0, size)
                        .map(said -> confusion.count(taught, said))
                        .toArray())
                .toList();
        return new ReportView(summary, known.advice(), confusion.labels(), counts);
    }
}
