package saraf.tutorial;

import static saraf.tutorial.Vectors.minus;
import static saraf.tutorial.Vectors.real;
import static saraf.tutorial.Vectors.text;

import java.util.ArrayList;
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
import saraf.network.Kohonen;
import saraf.network.Network;

/** Watches training by the textbook's rules, and gives each step as a row of the table that a student would fill in. */
public final class Tracer implements Textbook.Observer {
    private static final int MOST_POINTS = 200;

    private final Consumer<Step> steps;
    private final Map<String, String> cells = new LinkedHashMap<>();
    private final List<Plane.Point> points = new ArrayList<>();
    private Runnable outcome = () -> {};
    private @Nullable Plane plane;

    public Tracer(Consumer<Step> steps) {
        this.steps = steps;
    }

    @Override
    public void before(Network network, int pass, int row, int[] x, int[] t) {
        List<Matrix> layers = network.layers();
        List<Model.Weights> before = layers.stream().map(Model::weights).toList();
        if (pass == 1 && row == 0) {
            start(network, before);
        }
        if (pass == 1 && x.length == 2 && t.length == 1 && row < MOST_POINTS) {
            points.add(new Plane.Point(real(x[0]), real(x[1]), t[0] > 0));
        }
        cells.put("pass", Integer.toString(pass));
        cells.put("x", text(x));
        cells.put("t", text(t));
        String net = text(network.net(x));
        for (int layer = 0; network instanceof Backprop backprop && layer < layers.size() - 1; layer++) {
            cells.put("hidden " + (layer + 1), text(backprop.hidden(layer)));
        }
        cells.put("net", net);
        cells.put("y", text(network.respond(x)));
        outcome = () -> {
            for (int layer = 0; layer < layers.size(); layer++) {
                addWeights(layers.size() == 1 ? "" : " " + (layer + 1), before.get(layer), layers.get(layer));
            }
            plane = layers.size() == 1 && !points.isEmpty() ? plane(Model.weights(layers.get(0))) : null;
        };
    }

    @Override
    public void before(Kohonen map, int pass, int row, int[] x, int gain, int scale) {
        Codebook units = map.units();
        if (pass == 1 && row == 0) {
            steps.accept(new Step.Note("The units start at " + text(points(units, scale)) + "."));
        }
        int winner = map.winner(x);
        long[] before = points(units, scale)[winner];
        cells.put("pass", Integer.toString(pass));
        cells.put("gain", text(gain));
        cells.put("x", text(scaled(IntStream.of(x), scale)));
        // A map measures distance coarsely, so further decimals would be noise.
        IntStream squares = IntStream.range(0, units.units()).map(unit -> Fixed.fromWide(units.square(unit)));
        cells.put("distances²", text(scaled(squares, (long) scale * scale), 2));
        cells.put("winner", Integer.toString(winner + 1));
        outcome = () -> {
            long[] after = points(units, scale)[winner];
            cells.put("Δw", text(minus(after, before)));
            cells.put("w", text(after));
        };
    }

    @Override
    public void after() {
        outcome.run();
        steps.accept(new Step.Row(List.copyOf(cells.keySet()), List.copyOf(cells.values()), plane));
    }

    /** Adds a plot of where the boundary has come to lie, if one unit with two inputs was trained. */
    public void plot() {
        if (plane != null) {
            steps.accept(plane.plot());
        }
    }

    /** Weights that start at random must be known to check the steps. */
    private void start(Network network, List<Model.Weights> layers) {
        for (int layer = 0; network instanceof Backprop && layer < layers.size(); layer++) {
            steps.accept(new Step.Note("Layer " + (layer + 1) + " starts at w = "
                    + text(layers.get(layer).rows()) + ", b = "
                    + text(layers.get(layer).bias()) + "."));
        }
    }

    private void addWeights(String suffix, Model.Weights before, Matrix layer) {
        Model.Weights after = Model.weights(layer);
        boolean biased = layer.rows() > layer.inputs();
        cells.put("Δw" + suffix, text(minus(after.rows(), before.rows())));
        if (biased) {
            cells.put("Δb" + suffix, text(minus(after.bias(), before.bias())));
        }
        cells.put("w" + suffix, text(after.rows()));
        if (biased) {
            cells.put("b" + suffix, text(after.bias()));
        }
    }

    private Plane plane(Model.Weights w) {
        double one = Reading.ONE;
        return new Plane(List.copyOf(points), w.rows()[0][0] / one, w.rows()[1][0] / one, w.bias()[0] / one);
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
