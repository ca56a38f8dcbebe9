package saraf.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import saraf.Mistake;
import saraf.Words;
import saraf.fixed.Reading;

/**
 * A table as textbooks print it, with a column of ones for the bias and columns such as t1 and t2 for the answers.
 *
 * @param examples the same rows with neither among the inputs
 * @param notes a sentence for each change
 */
public record TextbookTable(Examples examples, List<String> notes) {
    private static final Pattern TARGET = Pattern.compile("(?i)(t|y|d|out|output|target|b(?=[ _]?\\d))[ _]?\\d*");

    /** Columns named x0 or b can be ones by chance in fewer rows. */
    private static final int ROWS_TO_SEE_A_BIAS = 3;

    /** A table that has been arranged once stays as it is. */
    public static TextbookTable of(Examples given, Settings settings) {
        List<String> notes = new ArrayList<>();
        List<String> names = Stream.concat(given.channels().stream(), given.targets().stream())
                .toList();
        boolean answered = !given.labels().isEmpty() || !given.targets().isEmpty() || settings.asksForMap();
        int inputs = answered ? given.channels().size() : firstTarget(names);
        List<String> targets = names.subList(inputs, names.size());
        if (!answered) {
            notes.add("Took " + Words.list(targets) + " for the targets; --targets or --label names others.");
        }
        int bias = IntStream.range(0, inputs)
                .filter(column -> inputs > 1 && settings.biased() && isBias(given, column))
                .findFirst()
                .orElse(-1);
        if (bias >= 0) {
            notes.add("Took the column '" + names.get(bias) + "' for the bias, which is printed after the weights.");
        }
        if (notes.isEmpty()) {
            return new TextbookTable(given, List.of());
        }
        int[] kept = IntStream.range(0, names.size())
                .filter(column -> column != bias)
                .toArray();
        int[] channels = Arrays.copyOf(kept, kept.length - targets.size());
        Examples.Builder builder = Examples.builder(
                        Arrays.stream(channels).mapToObj(names::get).toList(), targets)
                .units(Arrays.stream(channels).mapToObj(given.units()::get).toList())
                .rate(given.rate());
        IntStream.range(0, given.rows())
                .forEach(row -> builder.add(
                        given.label(row) == Examples.NONE
                                ? null
                                : given.labels().get(given.label(row)),
                        Arrays.stream(kept)
                                .mapToLong(column -> given.value(row, column))
                                .toArray()));
        return new TextbookTable(builder.build(), List.copyOf(notes));
    }

    /** The targets are the last columns, if they share a name that targets have. */
    private static int firstTarget(List<String> names) {
        int first = names.size();
        String stem = stem(names.get(first - 1));
        while (first > 0 && !stem.isEmpty() && stem(names.get(first - 1)).equals(stem)) {
            first--;
        }
        if (first == 0 || first == names.size()) {
            throw new Mistake("no column holds the answers, so there is nothing to learn: name the column of classes"
                    + " with --label, or the outputs with --targets");
        }
        return first;
    }

    private static String stem(String name) {
        Matcher target = TARGET.matcher(name);
        return target.matches() ? target.group(1) : "";
    }

    private static boolean isBias(Examples table, int column) {
        String name = table.channels().get(column);
        return (name.matches("(?i).*\\bbias\\b.*") || (name.matches("(?i)x0|b") && table.rows() >= ROWS_TO_SEE_A_BIAS))
                && IntStream.range(0, table.rows()).allMatch(row -> table.value(row, column) == Reading.ONE);
    }
}
