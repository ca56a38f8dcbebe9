package saraf.tutorial;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiPredicate;

/** Examples with two inputs, and a unit's boundary among them: the line {@code w1 x1 + w2 x2 + bias = 0}. */
public record Plane(List<Point> points, double w1, double w2, double bias) {
    private static final int COLUMNS = 37;
    private static final int ROWS = 13;

    /** An example, which is {@code on} if its target is positive. */
    public record Point(double x1, double x2, boolean on) {}

    Step.Picture plot() {
        return plot(points, (x1, x2) -> w1 * x1 + w2 * x2 + bias > 0);
    }

    /** Shades where a network is on, and marks the examples. */
    static Step.Picture plot(List<Point> points, BiPredicate<Double, Double> on) {
        Axis across = Axis.around(points.stream().mapToDouble(Point::x1).summaryStatistics(), COLUMNS);
        Axis up = Axis.around(points.stream().mapToDouble(Point::x2).summaryStatistics(), ROWS);
        char[][] grid = new char[ROWS][COLUMNS];
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                grid[row][column] = on.test(across.value(column), up.value(row)) ? ':' : ' ';
            }
        }
        points.forEach(point -> grid[up.cell(point.x2)][across.cell(point.x1)] = point.on ? 'X' : 'O');
        List<String> lines = new ArrayList<>();
        for (int row = ROWS - 1; row >= 0; row--) {
            lines.add((row == ROWS - 1 ? "x2 |" : "   |") + new String(grid[row]).stripTrailing());
        }
        lines.add("   +" + "-".repeat(COLUMNS) + " x1");
        lines.add("    X should be on, O off; the network is on in the shade");
        return new Step.Picture(lines);
    }

    /** The examples take the middle two thirds. */
    private record Axis(double start, double step) {
        static Axis around(DoubleSummaryStatistics values, int cells) {
            double span = values.getMax() > values.getMin() ? values.getMax() - values.getMin() : 1;
            return new Axis(values.getMin() - span / 4, 1.5 * span / (cells - 1));
        }

        double value(int cell) {
            return start + cell * step;
        }

        int cell(double value) {
            return (int) Math.round((value - start) / step);
        }
    }
}
