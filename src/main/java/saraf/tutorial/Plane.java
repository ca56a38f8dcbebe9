package saraf.tutorial;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import saraf.fixed.Fixed;
import saraf.network.Backprop;

/** Examples with two inputs, and a unit's boundary among them: the line {@code w1 x1 + w2 x2 + bias = 0}. */
public record Plane(List<Point> points, double w1, double w2, double bias) {
    private static final int COLUMNS = 37;
    private static final int ROWS = 13;
    private static final int SHADE_CELLS = 110;

    /** An example, which is {@code on} if its target is positive. */
    public record Point(double x1, double x2, boolean on) {}

    Step.Picture plot() {
        return plot(points, (x1, x2) -> w1 * x1 + w2 * x2 + bias > 0);
    }

    /** Where a network with hidden units is on, among its examples. */
    static Step.Region region(List<Point> points, Backprop network) {
        BiPredicate<Double, Double> on =
                (x1, x2) -> network.net(new int[] {(int) (x1 * Fixed.ONE), (int) (x2 * Fixed.ONE)})[0] > 0;
        DoubleSummaryStatistics values = points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x1, point.x2))
                .summaryStatistics();
        double span = Axis.span(values);
        double step = 2 * span / SHADE_CELLS;
        Axis side = new Axis(values.getMin() - span / 2 + step / 2, step);
        List<String> shade = IntStream.range(0, SHADE_CELLS)
                .mapToObj(row -> IntStream.range(0, SHADE_CELLS)
                        .mapToObj(column -> on.test(side.value(column), side.value(SHADE_CELLS - 1 - row)) ? "#" : " ")
                        .collect(Collectors.joining()))
                .toList();
        return new Step.Region(points, shade, plot(points, on).lines());
    }

    /** Shades where a network is on, and marks the examples. */
    private static Step.Picture plot(List<Point> points, BiPredicate<Double, Double> on) {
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

    private record Axis(double start, double step) {
        static double span(DoubleSummaryStatistics values) {
            return values.getMax() > values.getMin() ? values.getMax() - values.getMin() : 1;
        }

        /** The examples take the middle two thirds. */
        static Axis around(DoubleSummaryStatistics values, int cells) {
            double span = span(values);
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
