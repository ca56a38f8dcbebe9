package saraf.learn.textbook;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import saraf.Words;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.network.Backprop;
import saraf.network.DeltaRule;
import saraf.network.Network;

/** Tests a trained network on the rows that it learnt from, as the last step of an exercise does. */
public final class AnswerCheck {
    /** How near a quantity must come. */
    private static final int TOLERANCE = Fixed.ONE / 20;

    private final Network network;
    private final boolean binary;
    private final boolean quantities;

    /** {@code targets} holds every value that a target can have. */
    public AnswerCheck(Network network, int[][] targets) {
        this.network = network;
        binary = values(targets).allMatch(value -> value >= 0);
        int off = binary ? 0 : -Fixed.ONE;
        quantities = isGraded() && values(targets).anyMatch(value -> value != off && value != Fixed.ONE);
    }

    /** Counts the rows in which every output is right. */
    public String everyOutput(int[][] x, int[][] t) {
        String within = quantities ? ", to within " + Fixed.format(TOLERANCE, 2) : "";
        return sentence(x.length, within, row -> {
            int[] y = network.respond(x[row]);
            return IntStream.range(0, y.length).allMatch(j -> isRight(y[j], t[row][j]));
        });
    }

    /** Counts the rows in which the class's own unit has the largest net input. */
    public String strongestOutput(int[][] x, int[][] t) {
        return count(x.length, row -> Curves.argmax(network.net(x[row])) == Curves.argmax(t[row]));
    }

    /** Such as "3 of 4 rows come out right. Wrong: row 1." */
    public static String count(int rows, IntPredicate right) {
        return sentence(rows, "", right);
    }

    private static String sentence(int rows, String within, IntPredicate right) {
        List<String> wrong = IntStream.range(0, rows)
                .filter(right.negate())
                .mapToObj(row -> Integer.toString(row + 1))
                .toList();
        return String.format(Locale.ROOT, "%,d of ", rows - wrong.size()) + Words.count(rows, "row")
                + (rows == 1 ? " comes" : " come") + " out right" + within + "."
                + (wrong.isEmpty()
                        ? ""
                        : (wrong.size() == 1 ? " Wrong: row " : " Wrong: rows ") + Words.list(wrong) + ".");
    }

    private boolean isRight(int y, int t) {
        if (quantities) {
            return Math.abs(Fixed.subtract(y, t)) <= TOLERANCE;
        }
        if (isGraded()) {
            int midway = binary ? Fixed.HALF : 0;
            return t > midway ? y > midway : y < midway;
        }
        return (binary ? Math.max(0, y) : y) == Fixed.sign(t);
    }

    /** Whether the outputs have no threshold, and so only come near their targets. */
    private boolean isGraded() {
        return network instanceof DeltaRule || network instanceof Backprop;
    }

    private static IntStream values(int[][] rows) {
        return Arrays.stream(rows).flatMapToInt(Arrays::stream);
    }
}
