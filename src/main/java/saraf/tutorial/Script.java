package saraf.tutorial;

import java.util.ArrayList;
import java.util.List;
import saraf.learn.Model;
import saraf.learn.Textbook;
import saraf.network.Network;

/** Collects the steps of one tutorial while it is run. */
final class Script {
    private final List<Step> steps = new ArrayList<>();

    void say(String text) {
        add(new Step.Note(text));
    }

    void row(List<String> headings, String... cells) {
        add(new Step.Row(headings, List.of(cells), null));
    }

    void add(Step step) {
        steps.add(step);
    }

    /** Trains until the network settles or the passes run out, showing every step and then the boundary. */
    Textbook.Outcome teach(Network network, int[][] x, int[][] t, int passes) {
        Tracer tracer = new Tracer(this::add);
        Textbook.Outcome outcome = Textbook.teach(network, x, t, passes, true, tracer);
        tracer.plot();
        return outcome;
    }

    List<Step> steps() {
        return List.copyOf(steps);
    }

    /** The weights and bias of a network's one layer. */
    static String weights(Network network) {
        Model.Weights weights = Model.weights(network.layers().get(0));
        return "w = " + Vectors.text(weights.rows()) + ", b = " + Vectors.text(weights.bias());
    }
}
