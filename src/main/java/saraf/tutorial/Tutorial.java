package saraf.tutorial;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import saraf.Mistake;

/** A worked example for each network, in the order in which to teach them. */
public enum Tutorial {
    HEBB("The Hebb rule learns OR", OneLayerTutorials::hebb),
    PERCEPTRON("The perceptron learns AND, and fails on XOR", OneLayerTutorials::perceptron),
    DELTA("The delta rule closes in on the least error", OneLayerTutorials::delta),
    BACKPROP("Backpropagation learns XOR", BackpropTutorial::run),
    HETEROASSOCIATIVE(
            "A heteroassociative memory recalls pairs, and repairs a letter", MemoryTutorials::heteroassociative),
    BAM("A bidirectional associative memory recalls both ways", MemoryTutorials::bam),
    KOHONEN("A Kohonen network finds groups without labels", KohonenTutorial::run);

    /** For wherever a student may compare decimals. */
    public static final String LAST_DIGIT =
            "Saraf counts in fixed point, so the last digit can differ from a calculator's.";

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // each is a static method
    private final Consumer<Script> body;

    Tutorial(String title, Consumer<Script> body) {
        this.title = title;
        this.body = body;
    }

    /** The tutorial on the network that users call by this name. */
    public static Tutorial named(String name) {
        return Arrays.stream(values())
                .filter(tutorial -> tutorial.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new Mistake("there is no lesson '" + name + "': choose one of "
                        + Arrays.stream(values()).map(Tutorial::toString).collect(Collectors.joining(", "))));
    }

    public String title() {
        return title;
    }

    /** Runs the networks, and gives what they did. The first step is the introduction. */
    public List<Step> steps() {
        Script script = new Script();
        body.accept(script);
        return script.steps();
    }

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
