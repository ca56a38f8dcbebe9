package saraf.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import saraf.cli.Workload;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.learn.Examples;

/** The rows that every contender learns from, in the same order, and as many again that it is then scored on. */
final class Problem {
    static final int ROWS = 2000;
    static final int PASSES = 10;
    static final int STEPS = ROWS * PASSES;

    final int[] sizes;
    final int inputs;
    final int outputs;
    final int[] labels;
    final double[][] decimals;
    final int[][] fixed;

    /** A shape is the sizes of the layers, such as 48-32-6. */
    Problem(String shape) {
        sizes = Arrays.stream(shape.split("-")).mapToInt(Integer::parseInt).toArray();
        inputs = sizes[0];
        outputs = sizes[sizes.length - 1];
        Examples table = Workload.table(2 * ROWS, inputs, outputs);
        long[][] rows = Workload.rows(table);
        labels = IntStream.range(0, rows.length).map(table::label).toArray();
        decimals = Arrays.stream(rows)
                .map(row -> Arrays.stream(row)
                        .mapToDouble(x -> (double) x / Reading.ONE)
                        .toArray())
                .toArray(double[][]::new);
        fixed = Arrays.stream(rows)
                .map(row -> Arrays.stream(row).mapToInt(Fixed::fromReading).toArray())
                .toArray(int[][]::new);
    }

    /** One learning rate for all contenders, small enough for a linear unit to be stable. */
    double learningRate() {
        return sizes.length > 2 ? 0.05 : 0.02 / inputs;
    }

    /** The percentage of held-out rows that get their own label. */
    double score(IntUnaryOperator labelOfRow) {
        return 100.0
                * IntStream.range(ROWS, 2 * ROWS)
                        .filter(row -> labelOfRow.applyAsInt(row) == labels[row])
                        .count()
                / ROWS;
    }

    /** For the peers outside Java: a table whose last column is the label. */
    Path write(Path file) throws IOException {
        String header =
                IntStream.range(0, inputs).mapToObj(i -> "in" + i + ",").collect(Collectors.joining()) + "label\n";
        return Files.writeString(
                file,
                IntStream.range(0, labels.length)
                        .mapToObj(
                                row -> Arrays.stream(decimals[row])
                                                .mapToObj(x -> x + ",")
                                                .collect(Collectors.joining()) + labels[row] + "\n")
                        .collect(Collectors.joining("", header, "")));
    }
}
