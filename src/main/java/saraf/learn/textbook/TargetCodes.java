package saraf.learn.textbook;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import saraf.Words;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.learn.model.NetworkKind;
import saraf.learn.train.NetworkTrainer;

/**
 * The targets that stand for each class. Two classes share one unit, and more have a unit each. Labels that are 1 and
 * -1, or 1 and 0, are their own targets wherever the rule can work with them.
 *
 * @param classes where they share a unit, it is on for the second
 * @param codes Q16.16, in the same order
 */
public record TargetCodes(List<String> classes, int[][] codes) {
    /** The labels come in the order of their first rows. */
    public static TargetCodes of(List<String> labels, NetworkKind network) {
        int off = network == NetworkKind.BACKPROP ? 0 : -Fixed.ONE;
        List<String> classes = labels;
        if (labels.size() == 1 && labels.get(0).matches("0|-?1")) {
            // An exercise of one row shows only one of the two.
            classes = List.of(labels.get(0).equals("1") ? Fixed.format(off, 0) : labels.get(0), "1");
        }
        if (classes.size() != 2) {
            return new TargetCodes(classes, NetworkTrainer.oneHot(classes.size(), Fixed.ONE, off));
        }
        if (isNumber(classes.get(1)) && number(classes.get(0)) > number(classes.get(1))) {
            classes = List.of(classes.get(1), classes.get(0));
        }
        // To a perceptron and a BAM, 0 means undecided.
        boolean takesZero = network != NetworkKind.PERCEPTRON && network != NetworkKind.BAM;
        boolean binary = takesZero && classes.equals(List.of("0", "1"));
        return new TargetCodes(classes, new int[][] {{binary ? 0 : off}, {Fixed.ONE}});
    }

    public int[] code(String label) {
        return codes[classes.indexOf(label)];
    }

    /** Says how the targets differ from the labels, if they do. */
    public Optional<String> change() {
        List<String> changes = classes.stream()
                .filter(label -> code(label).length > 1 || number(label) != Fixed.toReading(code(label)[0]))
                .map(label -> label + " → " + text(code(label)))
                .toList();
        if (changes.isEmpty()) {
            return Optional.empty();
        }
        boolean quantities = classes.stream().allMatch(TargetCodes::isNumber)
                && !classes.stream().allMatch(label -> label.matches("0|-?1"));
        return Optional.of("Changed the targets to values that this rule's outputs can take: " + Words.list(changes)
                + "." + (quantities ? " Name their column with --targets to keep them as written." : ""));
    }

    private static String text(int[] code) {
        String values = Words.list(
                Arrays.stream(code).mapToObj(value -> Fixed.format(value, 0)).toList());
        return code.length == 1 ? values : "(" + values + ")";
    }

    private static boolean isNumber(String label) {
        return number(label) != Reading.INVALID;
    }

    private static long number(String label) {
        return Reading.tryParse(label, 0, label.length(), '.');
    }
}
