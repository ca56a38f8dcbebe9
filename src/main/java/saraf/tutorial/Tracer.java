package saraf.tutorial;

import static saraf.tutorial.Vectors.minus;
import static saraf.tutorial.Vectors.real;
import static saraf.tutorial.Vectors.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import saraf.fixed.Codebook;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Reading;
import saraf.learn.Model;
import saraf.learn.Textbook;
import saraf.network.Backprop;
import saraf.network.DeltaRule;
import saraf.network.Heteroassociative;
import saraf.network.Kohonen;
import saraf.network.Network;

/** Watches training by the textbook's rules, and gives each step as the tables that a student would fill in. */
public final class Tracer implements Textbook.Observer {
    private static final int MOST_POINTS = 200;

    private final Consumer<Step> steps;
    private final LayerTables tables;
    private final TracedPasses traced;
    private final List<Plane.Point> points = new ArrayList<>();
    private Runnable outcome = () -> {};
    private @Nullable Network plotted;
    private boolean binary = true;
    private int passes;
    private int lastShown;

    /** Shows every pass. */
    Tracer(Consumer<Step> steps) {
        this(steps, LayerTables.PLAIN, TracedPasses.ALL);
    }

    public Tracer(Consumer<Step> steps, LayerTables tables, TracedPasses traced) {
        this.steps = steps;
        this.tables = tables;
        this.traced = traced;
    }

    @Override
    public void note(String sentence) {
        steps.accept(new Step.Note(sentence));
    }

    @Override
    public void expect(int passes) {
        this.passes = passes;
    }

    @Override
    public void before(Network network, int pass, int row, int[] x, int[] t) {
        if (pass == 1 && x.length == 2 && t.length == 1 && row < MOST_POINTS) {
            points.add(new Plane.Point(real(x[0]), real(x[1]), t[0] > 0));
            plotted = network;
            binary &= t[0] >= 0;
        }
        if (!shows(pass)) {
            return;
        }
        List<long[]> before = network.layers().stream().map(Matrix::toArray).toList();
        if (row == 0
                && resumes(pass)
                && before.stream().flatMapToLong(Arrays::stream).anyMatch(w -> w != 0)) {
            note("Pass " + pass + " starts from these weights:");
            tables.weights(network).forEach(steps);
        }
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("pass", Integer.toString(pass));
        cells.put("x", text(x));
        cells.put("t", text(t));
        if (network instanceof Backprop backprop) {
            backpropagate(backprop, cells, x, before);
            return;
        }
        cells.put("net", text(network.net(x)));
        cells.put("y", text(network.respond(x)));
        Model.Weights old = Model.weights(network.layers().get(0));
        outcome = t.length == 1
                ? () -> showUnit(cells, old, network.layers().get(0))
                : () -> {
                    showRow(cells, null);
                    tables.table(network, 0, before.get(0)).forEach(steps);
                };
    }

    @Override
    public void before(Kohonen map, int pass, int row, int[] x, int gain, int scale) {
        if (!shows(pass)) {
            return;
        }
        Codebook units = map.units();
        long[][] before = points(units, scale);
        if (row == 0 && resumes(pass)) {
            note("Pass " + pass + " starts from these weights:");
            LayerTables.units(before).forEach(steps);
        }
        int winner = map.winner(x);
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("pass", Integer.toString(pass));
        cells.put("gain", text(gain));
        cells.put("x", text(scaled(IntStream.of(x), scale)));
        cells.put("distances²", squares(units, scale));
        outcome = () -> {
            long[][] after = points(units, scale);
            showMove(cells, Integer.toString(winner + 1), before[winner], after[winner]);
            cells.replaceAll((heading, cell) -> "");
            for (int unit = 0; unit < after.length; unit++) {
                if (unit != winner && !Arrays.equals(before[unit], after[unit])) {
                    showMove(cells, "and " + (unit + 1), before[unit], after[unit]);
                }
            }
        };
    }

    @Override
    public void after() {
        outcome.run();
        outcome = () -> {};
    }

    /** Adds a plot of where the boundary has come to lie, if there are two inputs and one output. */
    public void plot() {
        Network network = plotted;
        if (network instanceof Backprop backprop) {
            steps.accept(Plane.region(List.copyOf(points), backprop));
        } else if (network != null) {
            steps.accept(plane(network).plot());
        }
    }

    private boolean shows(int pass) {
        return traced.includes(pass, passes);
    }

    /** Whether a pass is the first, or follows some that were left out, which it then says. */
    private boolean resumes(int pass) {
        int first = lastShown + 1;
        lastShown = pass;
        if (first < pass) {
            note((first == pass - 1 ? "Pass " + first + " is" : "Passes " + first + " to " + (pass - 1) + " are")
                    + " left out; --trace-passes chooses others, or all.");
        }
        return pass == 1 || first < pass;
    }

    /** The way forward is worked out now, and the δs once the step has been taken. */
    private void backpropagate(Backprop network, Map<String, String> step, int[] x, List<long[]> before) {
        List<List<String>> units = new ArrayList<>();
        int[] y = network.respond(x);
        for (int layer = 0; layer < before.size(); layer++) {
            Matrix w = network.layers().get(layer);
            int[] net = new int[w.outputs()];
            w.multiply(layer == 0 ? x : network.hidden(layer - 1), net);
            int[] out = layer == before.size() - 1 ? y : network.hidden(layer);
            List<String> names = tables.names(network, layer + 1);
            for (int j = 0; j < net.length; j++) {
                units.add(List.of(names.get(j), text(net[j]), text(out[j])));
            }
        }
        outcome = () -> {
            int[] deltas = IntStream.range(0, before.size())
                    .flatMap(layer -> Arrays.stream(network.delta(layer)))
                    .toArray();
            for (int unit = 0; unit < deltas.length; unit++) {
                step.put("unit", units.get(unit).get(0));
                step.put("net", units.get(unit).get(1));
                step.put("f(net)", units.get(unit).get(2));
                step.put("δ", Fixed.format(deltas[unit], LayerTables.decimals(network)));
                showRow(step, null);
                step.replaceAll((heading, cell) -> "");
            }
            for (int layer = before.size() - 1; layer >= 0; layer--) {
                tables.table(network, layer, before.get(layer)).forEach(steps);
            }
        };
    }

    /** One unit's weights are a vector, so its whole step fits a row. */
    private void showUnit(Map<String, String> cells, Model.Weights before, Matrix layer) {
        Model.Weights after = Model.weights(layer);
        cells.put("Δw", text(minus(after.rows(), before.rows())));
        if (tables.hasBias(layer)) {
            cells.put("Δb", text(minus(after.bias(), before.bias())));
        }
        cells.put("w", text(after.rows()));
        if (tables.hasBias(layer)) {
            cells.put("b", text(after.bias()));
        }
        showRow(cells, plotted == null ? null : plane(plotted));
    }

    private void showMove(Map<String, String> cells, String unit, long[] before, long[] after) {
        cells.put("winner", unit);
        cells.put("Δw", text(minus(after, before)));
        cells.put("w", text(after));
        showRow(cells, null);
    }

    private void showRow(Map<String, String> cells, @Nullable Plane plane) {
        steps.accept(new Step.Row(List.copyOf(cells.keySet()), List.copyOf(cells.values()), plane));
    }

    private Plane plane(Network network) {
        Model.Weights w = Model.weights(network.layers().get(0));
        double one = Reading.ONE;
        boolean byDeltaRule = network instanceof DeltaRule
                || (network instanceof Heteroassociative memory && memory.rule() == Heteroassociative.Rule.DELTA);
        // The delta rule takes the net input itself to its targets, so the boundary lies midway between them.
        double midway = byDeltaRule && binary ? 0.5 : 0;
        return new Plane(List.copyOf(points), w.rows()[0][0] / one, w.rows()[1][0] / one, w.bias()[0] / one - midway);
    }

    /** After a map has found its winner. It measures distance coarsely, so further decimals would be noise. */
    static String squares(Codebook units, int scale) {
        IntStream squares = IntStream.range(0, units.units()).map(unit -> Fixed.fromWide(units.square(unit)));
        return text(scaled(squares, (long) scale * scale), 2);
    }

    /** Each unit's weights, as readings in the data's own units. */
    static long[][] points(Codebook units, int scale) {
        return IntStream.range(0, units.units())
                .mapToObj(unit -> scaled(IntStream.range(0, units.inputs()).map(i -> units.get(unit, i)), scale))
                .toArray(long[][]::new);
    }

    private static long[] scaled(IntStream values, long scale) {
        return values.mapToLong(value -> Fixed.scale(Reading.of(scale), value)).toArray();
    }
}
