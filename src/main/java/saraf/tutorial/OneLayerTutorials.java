package saraf.tutorial;

import static saraf.tutorial.Script.weights;
import static saraf.tutorial.Vectors.table;
import static saraf.tutorial.Vectors.text;
import static saraf.tutorial.Vectors.vector;

import saraf.fixed.Fixed;
import saraf.fixed.Matrix.Format;
import saraf.fixed.Wide;
import saraf.learn.Textbook;
import saraf.network.DeltaRule;
import saraf.network.Hebb;
import saraf.network.Network;
import saraf.network.Perceptron;

/** One unit with two inputs learns truth tables, by each of three rules. */
final class OneLayerTutorials {
    private static final String BIPOLAR = "1 1, 1 -1, -1 1, -1 -1";
    private static final String AND = "1, -1, -1, -1";

    private OneLayerTutorials() {}

    static void hebb(Script script) {
        script.say("A unit weighs its inputs x and adds a bias: net = w·x + b. Its output y is the sign of net."
                + " Here 1 is true and -1 is false, and the target t is x1 OR x2. The weights start at 0, and each"
                + " example adds Δw = x t and Δb = t.");
        Network or = new Hebb(2, 1);
        script.teach(or, table("-1 -1, -1 1, 1 -1, 1 1"), table("-1, 1, 1, 1"), 1);
        int[] bothFalse = vector("-1 -1");
        script.say("After one pass, " + weights(or) + ". The input (-1, -1) gives net " + text(or.net(bothFalse))
                + " and so output " + text(or.respond(bothFalse)) + ". Notice that the rule never looks at y: it"
                + " strengthens whatever goes together, right or wrong.");
        script.say("The same rule on AND:");
        Network and = new Hebb(2, 1);
        script.teach(and, table(BIPOLAR), table(AND), 1);
        script.say("Now " + weights(and) + ". Only the bias differs, and it has slid the line across the plane.");
    }

    static void perceptron(Script script) {
        script.say("A perceptron learns only from its mistakes. Its output y is 1 where net > θ, -1 where net < -θ,"
                + " and 0 between. Where y is not the target t, it adds Δw = α t x and Δb = α t. Here it learns AND"
                + " from inputs of 1 and 0, with α = 1 and θ = 0.2.");
        Network and = new Perceptron(Format.EXACT, 2, 1, Fixed.ratio(1, 5));
        int passes =
                script.teach(and, table("1 1, 1 0, 0 1, 0 0"), table(AND), 100).passes();
        script.say("Pass " + passes + " is the first without a change, so it stops with " + weights(and)
                + ". Notice that an input of 0 cannot change its weight. With -1 for false, and θ = 0, every input"
                + " teaches:");
        Network bipolar = new Perceptron(Format.EXACT, 2, 1, 0);
        passes = script.teach(bipolar, table(BIPOLAR), table(AND), 100).passes();
        script.say("That took " + passes + " passes, and gave " + weights(bipolar)
                + ". Now XOR, which is true where the inputs differ:");
        script.teach(new Perceptron(Format.EXACT, 2, 1, 0), table(BIPOLAR), table("-1, 1, 1, -1"), 3);
        script.say("Each pass undoes its own changes, so it never settles. One layer can only draw a straight line,"
                + " and no line has both X on one side and both O on the other: XOR is not linearly separable."
                + " Backpropagation adds the layer that is missing.");
    }

    static void delta(Script script) {
        script.say("The delta rule learns from how far off it is: Δw = α (t - net) x and Δb = α (t - net), with net"
                + " taken before any threshold. Here it learns AND with α = 0.1.");
        Network and = new DeltaRule(Format.EXACT, 2, 1);
        and.learningRate(Wide.ratio(1, 10));
        script.teach(and, table(BIPOLAR), table(AND), 2);
        script.say("After two passes, " + weights(and) + ". Notice that it goes on learning where the sign is already"
                + " right: it wants net itself to equal t. " + Tutorial.LAST_DIGIT);
        Network slow = new DeltaRule(Format.EXACT, 2, 1);
        slow.learningRate(Wide.ratio(1, 1000));
        int passes = Textbook.teach(slow, table(BIPOLAR), table(AND), 10_000, true, Textbook.Observer.NONE)
                .passes();
        script.say("With α = 0.001 it settles after " + passes + " passes at " + weights(slow)
                + ", next to the least-squares answer of w = (0.5, 0.5), b = -0.5.");
    }
}
