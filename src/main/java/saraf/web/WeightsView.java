package saraf.web;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import saraf.learn.Model;

/** A one-layer network's bias, then its weights from as many of its {@code total} inputs as can be shown. */
record WeightsView(List<String> inputs, List<String> outputs, List<List<Float>> values, int total) {
    private static final int CELLS = 1024;

    static @Nullable WeightsView of(Model model) {
        Model.Weights weights = model.weights();
        if (weights == null) {
            return null;
        }
        List<String> labels = model.labels();
        int outputs = weights.bias().length;
        int rows = Math.max(2, CELLS / outputs);
        return new WeightsView(
                Stream.concat(Stream.of("bias"), model.inputs().stream())
                        .limit(rows)
                        .toList(),
                // Where one unit tells two classes apart, it is on for the second.
                labels.subList(Math.max(0, labels.size() - outputs), labels.size()),
                Stream.concat(Stream.of(weights.bias()), Arrays.stream(weights.rows()))
                        .limit(rows)
                        .map(row -> Arrays.stream(row).mapToObj(Floats::reading).toList())
                        .toList(),
                1 + weights.rows().length);
    }
}
