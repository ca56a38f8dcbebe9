package saraf.cli.report;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import saraf.Words;
import saraf.data.Rows;
import saraf.fixed.Reading;
import saraf.learn.Decider;
import saraf.learn.Model;

/**
 * How far a model's numeric outputs are from the examples' own, in the targets' units.
 *
 * @param rms the root mean square error of each target
 * @param mean the mean absolute error of each target
 * @param exact the share of rows in which every output is its target
 */
public record TargetErrors(List<String> targets, int rows, double[] rms, double[] mean, double exact)
        implements TestReport {
    /** Reads the rows to their end, and lists those that are not exactly right. */
    public static TargetErrors of(Model model, Rows rows, @Nullable MistakesCsv mistakes) throws IOException {
        Decider decider = model.decider();
        double[] squares = new double[model.targets().size()];
        double[] sums = new double[squares.length];
        int count = 0;
        int exact = 0;
        for (; rows.next(); count++) {
            decider.push(Arrays.copyOf(rows.values(), model.channels().size()));
            boolean same = true;
            for (int j = 0; j < sums.length; j++) {
                long target = rows.values()[model.channels().size() + j];
                double error = ((double) decider.output(j) - (double) target) / Reading.ONE;
                squares[j] += error * error;
                sums[j] += Math.abs(error);
                same &= error == 0;
            }
            exact += same ? 1 : 0;
            if (!same && mistakes != null) {
                mistakes.add(
                        rows,
                        IntStream.range(0, sums.length)
                                .mapToLong(decider::output)
                                .toArray());
            }
        }
        rows.requireSome();
        double n = count;
        double[] rms = Arrays.stream(squares).map(sum -> Math.sqrt(sum / n)).toArray();
        double[] mean = Arrays.stream(sums).map(sum -> sum / n).toArray();
        return new TargetErrors(model.targets(), count, rms, mean, exact / n);
    }

    @Override
    public Map<String, Object> figures() {
        Map<String, Object> each = new LinkedHashMap<>();
        for (int j = 0; j < rms.length; j++) {
            each.put(targets.get(j), new TreeMap<>(Map.of("rmse", rounded(rms[j]), "mae", rounded(mean[j]))));
        }
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("examples", rows);
        figures.put("rmse", rounded(Math.sqrt(Arrays.stream(rms).map(e -> e * e).sum() / rms.length)));
        figures.put("mae", rounded(Arrays.stream(mean).sum() / mean.length));
        figures.put("exact", rounded(exact));
        figures.put("targets", each);
        return figures;
    }

    @Override
    public void print(PrintWriter out) {
        out.println("Tested on " + Words.count(rows, "row") + "; "
                + rounded(100 * exact).toPlainString() + "% are exactly right.\n");
        TextTable grid = new TextTable().add(List.of("target", "root mean square error", "mean absolute error"));
        for (int j = 0; j < rms.length; j++) {
            grid.add(List.of(
                    targets.get(j),
                    rounded(rms[j]).toPlainString(),
                    rounded(mean[j]).toPlainString()));
        }
        grid.print(out);
    }

    private static BigDecimal rounded(double value) {
        return new BigDecimal(value, new MathContext(4)).stripTrailingZeros();
    }
}
