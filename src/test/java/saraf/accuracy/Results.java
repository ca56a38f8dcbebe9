package saraf.accuracy;

import java.math.BigDecimal;
import java.math.MathContext;

/** Prints figures as the rows of a Markdown table, and counts the misses. */
final class Results {
    /** Less than any figure's last digit: it only absorbs binary rounding. */
    private static final double SLACK = 1e-9;

    private static final String ROW = "| %-35s | %-52s | %-15s | %-7s | %-6s |%n";

    private String set = "";
    private int targets;
    private int misses;

    Results() {
        System.out.printf(ROW, "Set", "Measure", "Target", "Figure", "");
        System.out.println("|---|---|---|---|---|");
    }

    void start(String name) {
        set = name;
    }

    void atLeast(String measure, double figure, double target) {
        judge(measure, "at least " + text(target), figure, figure >= target - SLACK);
    }

    void atMost(String measure, double figure, double target) {
        judge(measure, "at most " + text(target), figure, figure <= target + SLACK);
    }

    void report(String measure, double figure) {
        System.out.printf(ROW, set, measure, "", text(figure), "");
    }

    /** Says whether something was measured, and all of it met its target. */
    boolean finish() {
        System.out.println("\n" + (targets - misses) + " of " + targets + " targets met.");
        return targets > 0 && misses == 0;
    }

    private void judge(String measure, String target, double figure, boolean met) {
        targets++;
        misses += met ? 0 : 1;
        System.out.printf(ROW, set, measure, target, text(figure), met ? "met" : "MISSED");
    }

    private static String text(double number) {
        return new BigDecimal(number, new MathContext(4)).stripTrailingZeros().toPlainString();
    }
}
