package saraf.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import saraf.network.Heteroassociative.Rule;

/**
 * A candidate for validation.
 *
 * @param hidden the hidden layers, for backpropagation
 * @param noisy whether its inputs are shaken in training, which smooths the borders of a large network
 * @param rule how a heteroassociative memory stores its pairs
 */
record Recipe(NetworkKind network, Encoding encoding, List<Integer> hidden, boolean noisy, Rule rule) {
    /** The networks that tend to win. The others are tried when asked for, or compared. */
    private static final List<NetworkKind> FOR_ROWS =
            List.of(NetworkKind.PERCEPTRON, NetworkKind.DELTA, NetworkKind.KOHONEN, NetworkKind.BACKPROP);

    // Motion has hundreds of features, in which one layer parts the classes, and quickly enough for a Pi.
    private static final List<NetworkKind> FOR_MOTION = List.of(NetworkKind.PERCEPTRON, NetworkKind.DELTA);

    private static final int SMALL = 32;
    private static final int LARGE = 128;

    // Ramps on more columns than this give far more weights than a table has rows to settle.
    private static final int MOST_RAMPED = 512;

    /** What the settings leave open, from the simplest to the most flexible. */
    static List<Recipe> candidates(Settings settings, Samples samples) {
        boolean motion = samples.motion();
        NetworkKind asked = settings.network() != NetworkKind.AUTO
                ? settings.network()
                : settings.has("hidden")
                        ? NetworkKind.BACKPROP
                        : settings.has("grid")
                                ? NetworkKind.KOHONEN
                                : settings.has("rule") ? NetworkKind.HETEROASSOCIATIVE : NetworkKind.AUTO;
        List<NetworkKind> networks = asked != NetworkKind.AUTO ? List.of(asked) : motion ? FOR_MOTION : FOR_ROWS;
        List<Encoding> encodings = encodings(settings.encoding(), samples);
        List<Recipe> recipes = new ArrayList<>();
        for (Encoding encoding : encodings) {
            for (NetworkKind network : networks) {
                if (network == NetworkKind.BACKPROP) {
                    recipes.addAll(backprops(encoding, settings.hidden(), motion));
                } else if (network == NetworkKind.HETEROASSOCIATIVE) {
                    rules(settings, samples)
                            .forEach(rule -> recipes.add(new Recipe(network, encoding, List.of(), false, rule)));
                } else if (network != NetworkKind.KOHONEN || encoding == encodings.get(0)) {
                    recipes.add(new Recipe(network, encoding, List.of(), false, Rule.DELTA));
                }
            }
        }
        return recipes;
    }

    /**
     * On switches the Hebb rule recalls the nearest pattern, and so mends the most wrong switches that can be mended.
     * The delta rule leans on whichever switches part the patterns best, so it comes second.
     */
    private static List<Rule> rules(Settings settings, Samples samples) {
        boolean open = !settings.has("rule") && samples.classes() > 1 && samples.switches();
        return open ? List.of(Rule.HEBB, Rule.DELTA) : List.of(settings.rule(Rule.DELTA));
    }

    private static List<Encoding> encodings(Encoding asked, Samples samples) {
        if (samples.motion() || asked != Encoding.AUTO) {
            return List.of(samples.motion() ? Encoding.STANDARD : asked);
        }
        if (samples.width() > MOST_RAMPED) {
            return List.of(Encoding.STANDARD);
        }
        // A ramp makes a switch ±1 however seldom it is on, which is what the memories need.
        return samples.switches() && samples.classes() > 1
                ? List.of(Encoding.RAMP)
                : List.of(Encoding.STANDARD, Encoding.RAMP);
    }

    private static List<Recipe> backprops(Encoding encoding, List<Integer> hidden, boolean motion) {
        List<Integer> small = hidden.isEmpty() ? List.of(SMALL) : hidden;
        List<Integer> large = hidden.isEmpty() ? List.of(LARGE) : hidden;
        Recipe plain = new Recipe(NetworkKind.BACKPROP, encoding, small, false, Rule.DELTA);
        if (motion || encoding == Encoding.RAMP) {
            return List.of(plain);
        }
        return List.of(plain, new Recipe(NetworkKind.BACKPROP, encoding, large, true, Rule.DELTA));
    }

    boolean oneLayer() {
        return network != NetworkKind.BACKPROP && network != NetworkKind.KOHONEN;
    }

    @Override
    public String toString() {
        String layers = hidden.stream().map(String::valueOf).collect(Collectors.joining("+"));
        return network + (hidden.isEmpty() ? "" : " with " + layers + " hidden units")
                + (network == NetworkKind.HETEROASSOCIATIVE ? " by the " + Settings.word(rule) + " rule" : "") + ", "
                + encoding + " encoding" + (noisy ? ", noisy inputs" : "");
    }
}
