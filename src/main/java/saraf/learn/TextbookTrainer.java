package saraf.learn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import saraf.Mistake;
import saraf.Words;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Random;
import saraf.fixed.Reading;
import saraf.fixed.Wide;
import saraf.learn.Textbook.Observer;
import saraf.learn.Textbook.Outcome;
import saraf.learn.model.MapScorer;
import saraf.learn.model.NetworkKind;
import saraf.learn.model.NetworkScorer;
import saraf.learn.model.NetworkSpec;
import saraf.learn.model.Novelty;
import saraf.learn.model.Signal;
import saraf.learn.model.Task;
import saraf.learn.som.SomOptions;
import saraf.learn.train.FeatureSet;
import saraf.learn.train.LvqTrainer;
import saraf.learn.train.NetworkTrainer;
import saraf.network.Backprop;
import saraf.network.Heteroassociative.Rule;
import saraf.network.Kohonen;
import saraf.network.Network;
import saraf.signal.Scaler;
import saraf.signal.encoding.Encoder;

/** Makes a model from a user's table by the {@link Textbook}'s rules, with the defaults that textbooks use. */
record TextbookTrainer(Examples examples, Settings settings, Observer observer) {
    private static final int LARGEST = 32_000;
    private static final int MAP_RANGE = 7;
    private static final int USUAL_PASSES = 1000;
    private static final int BACKPROP_PASSES = 10_000;

    static Training train(Examples examples, Settings settings, Observer observer) {
        TextbookTrainer trainer = new TextbookTrainer(examples, settings, observer);
        if (settings.task() == Task.ANOMALY
                || settings.signal() == Signal.WINDOW
                || settings.signal() == Signal.GESTURE) {
            throw new Mistake("the textbook's rules have no windows, gestures or anomalies: leave out --textbook");
        }
        if (trainer.largest() > Reading.of(LARGEST)) {
            throw new Mistake("the textbook's rules take values as they are, up to ±" + LARGEST
                    + ": use smaller units, or leave out --textbook");
        }
        if (settings.task() == Task.CLUSTER || settings.network() == NetworkKind.KOHONEN) {
            return trainer.map();
        }
        if (settings.network() == NetworkKind.AUTO) {
            throw new Mistake("--textbook follows one network's rule: name it with --network");
        }
        return examples.targets().isEmpty() ? trainer.classes() : trainer.pairs();
    }

    private Training pairs() {
        int channels = examples.channels().size();
        Scaler inputs = Scaler.uniform(channels, 0, Reading.ONE);
        Scaler outputs = Scaler.uniform(examples.targets().size(), 0, Reading.ONE);
        int[] rows = IntStream.range(0, examples.rows()).toArray();
        int[][] t = PreparedData.scaled(examples, rows, channels, outputs);
        NetworkScorer scorer = scorer(t);
        Outcome outcome = teach(scorer.network(), PreparedData.scaled(examples, rows, 0, inputs), t);
        return training(RegressionTrainer.model(examples, settings, inputs, scorer, outputs), outcome);
    }

    /** Two classes share one unit, which is on for the larger number or else the second to appear. */
    private Training classes() {
        PreparedData data = prepare(settings, 1);
        FeatureSet samples = data.samples;
        List<String> names = samples.names();
        int off = settings.network() == NetworkKind.BACKPROP ? 0 : -Fixed.ONE;
        int[][] codes = NetworkTrainer.oneHot(names.size(), Fixed.ONE, off);
        if (names.size() == 2) {
            boolean swapped = number(names.get(1)) != Reading.INVALID && number(names.get(0)) > number(names.get(1));
            codes = swapped ? new int[][] {{Fixed.ONE}, {off}} : new int[][] {{off}, {Fixed.ONE}};
            names = swapped ? List.of(names.get(1), names.get(0)) : names;
        }
        int[][] t = new int[samples.size()][];
        for (int i = 0; i < t.length; i++) {
            t[i] = codes[samples.labels()[i]];
        }
        NetworkScorer scorer = scorer(t);
        Outcome outcome = teach(scorer.network(), samples.rows(), t);
        return training(data.model(names, scorer, Novelty.NONE), outcome);
    }

    private Training map() {
        if (settings.task() == Task.CLASSIFY && !examples.targets().isEmpty()) {
            throw new Mistake("a map has no outputs: leave out --targets");
        }
        boolean labelled =
                settings.task() == Task.CLASSIFY && !examples.labels().isEmpty();
        Settings own = labelled ? settings : settings.with("task", "cluster");
        // Dividing all values by one number changes no winner, and brings them within a map's range.
        int scale = 1;
        while (largest() > Reading.of((long) MAP_RANGE * scale)) {
            scale *= 2;
        }
        PreparedData data = prepare(own, scale);
        int[][] x = data.samples.rows();
        SomOptions options = own.map().orGrid(1, Math.max(2, data.samples.classes()));
        Random random = new Random(own.seed());
        // Each unit starts somewhere between two rows.
        Kohonen map = options.map(x[0].length, unit -> {
            int[] a = x[random.below(x.length)];
            int[] b = x[random.below(x.length)];
            return IntStream.range(0, a.length)
                    .map(i -> a[i] + Fixed.part(b[i] - a[i], random.below(Fixed.ONE)))
                    .toArray();
        });
        Textbook.Plan plan = new Textbook.Plan(
                options.firstGain(),
                own.mu().orElse(Wide.ONE / 2),
                own.neighbourhood(),
                own.radius().orElse(0),
                scale);
        Outcome outcome = Textbook.organise(
                map, x, plan, own.epochs().orElse(USUAL_PASSES), own.epochs().isEmpty(), observer);
        Encoder encoder = new Encoder.Unchanged(x[0].length);
        MapScorer scorer = labelled ? LvqTrainer.label(encoder, map, data.samples) : MapScorer.ofClusters(encoder, map);
        List<String> names = labelled ? data.samples.names() : ClusterTrainer.names(map);
        return training(data.model(names, scorer, Novelty.NONE), outcome);
    }

    private PreparedData prepare(Settings own, int scale) {
        return new PreparedData(
                examples, own, Scaler.uniform(examples.channels().size(), 0, Reading.of(scale)));
    }

    private NetworkScorer scorer(int[][] t) {
        NetworkKind kind = settings.network();
        int[] values = Arrays.stream(t).flatMapToInt(Arrays::stream).distinct().toArray();
        if (kind == NetworkKind.PERCEPTRON && Arrays.stream(values).anyMatch(value -> Math.abs(value) != Fixed.ONE)) {
            throw new Mistake("a perceptron's targets are 1 and -1: change them, or name the column with --label");
        }
        boolean binary = Arrays.stream(values).allMatch(value -> value >= 0);
        if (kind == NetworkKind.BACKPROP && (!binary || Arrays.stream(values).anyMatch(value -> value > Fixed.ONE))) {
            throw new Mistake(
                    "a sigmoid unit gives 0 to 1: bring the targets into that range, or leave out --textbook");
        }
        List<Integer> hidden =
                kind != NetworkKind.BACKPROP ? List.of() : settings.has("hidden") ? settings.hidden() : List.of(4);
        int inputs = examples.channels().size();
        NetworkSpec spec = new NetworkSpec(
                kind,
                Matrix.Format.EXACT,
                NetworkSpec.sizes(inputs, hidden, t[0].length),
                Fixed.fromWide(settings.theta().orElse(0)),
                Backprop.Output.SIGMOID,
                settings.rule(Rule.HEBB),
                binary);
        return new NetworkScorer(new Encoder.Unchanged(inputs), spec);
    }

    private Outcome teach(Network network, int[][] x, int[][] t) {
        boolean delta = settings.network() == NetworkKind.DELTA
                || (settings.network() == NetworkKind.HETEROASSOCIATIVE && !Textbook.onePass(network));
        network.learningRate(settings.alpha().orElse(delta ? Wide.ONE / 10 : Wide.ONE));
        if (network instanceof Backprop backprop) {
            backprop.randomise(new Random(settings.seed()));
        }
        int passes = settings.epochs().orElse(network instanceof Backprop ? BACKPROP_PASSES : USUAL_PASSES);
        Outcome outcome =
                Textbook.teach(network, x, t, passes, settings.epochs().isEmpty(), observer);
        if (delta
                && Arrays.stream(x)
                        .flatMapToInt(row -> Arrays.stream(network.net(row)))
                        .anyMatch(net -> Math.abs(net) == Fixed.MAX)) {
            throw new Mistake(
                    "the delta rule ran away, since each step overshoots: use an --alpha under 1 / (the sum of a row's squares)");
        }
        return outcome;
    }

    private Training training(Model model, Outcome outcome) {
        String rule = "Network: " + model.network() + ", by the textbook's rule on "
                + Words.count(examples.rows(), "row") + " in order.";
        String passes = Words.count(outcome.passes(), "pass");
        String end = outcome.settled()
                ? "Settled after " + passes + "."
                : "Stopped at the limit of " + passes + ", without settling.";
        boolean stuck = !outcome.settled()
                && model.network() == NetworkKind.PERCEPTRON
                && settings.epochs().isEmpty();
        List<String> advice = stuck
                ? List.of(
                        "A perceptron settles only if the classes are linearly separable, so that a straight line parts them. XOR is not: use --network backprop.")
                : List.of();
        return new Training(model, List.of(rule, end), advice);
    }

    private long largest() {
        return IntStream.range(0, examples.rows())
                .mapToLong(row -> IntStream.range(0, examples.columns())
                        .mapToLong(c -> Math.abs(examples.value(row, c)))
                        .max()
                        .orElse(0))
                .max()
                .orElse(0);
    }

    private static long number(String text) {
        return Reading.tryParse(text, 0, text.length(), '.');
    }
}
