package saraf.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import saraf.Mistake;
import saraf.Words;
import saraf.fixed.Curves;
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
import saraf.learn.textbook.AnswerCheck;
import saraf.learn.textbook.StartingWeights;
import saraf.learn.textbook.TargetCodes;
import saraf.learn.train.LvqTrainer;
import saraf.network.Backprop;
import saraf.network.Heteroassociative.Rule;
import saraf.network.Kohonen;
import saraf.network.Network;
import saraf.signal.Scaler;
import saraf.signal.encoding.Encoder;

/** Makes a model from a user's table by the {@link Textbook}'s rules, with the defaults that textbooks use. */
final class TextbookTrainer {
    private static final int LARGEST = 32_000;
    private static final int MAP_RANGE = 7;
    private static final int USUAL_PASSES = 1000;
    private static final int BACKPROP_PASSES = 10_000;
    private static final int USUAL_HIDDEN = 4;

    private final Examples examples;
    private final Settings settings;
    private final Observer observer;
    private final StartingWeights weights;
    private final List<String> summary = new ArrayList<>();

    private TextbookTrainer(Examples given, Settings settings, Observer observer) {
        TextbookTable table = TextbookTable.of(given, settings);
        examples = table.examples();
        this.settings = settings;
        this.observer = observer;
        weights = new StartingWeights(settings.weights());
        table.notes().forEach(this::note);
    }

    static Training train(Examples examples, Settings settings, Observer observer) {
        if (settings.task() == Task.ANOMALY
                || settings.signal() == Signal.WINDOW
                || settings.signal() == Signal.GESTURE) {
            throw new Mistake("the textbook's rules have no windows, gestures or anomalies: leave out --textbook");
        }
        if (settings.network() == NetworkKind.AUTO && !settings.asksForMap()) {
            throw new Mistake("--textbook follows one network's rule: name it with --network");
        }
        TextbookTrainer trainer = new TextbookTrainer(examples, settings, observer);
        if (trainer.largest() > Reading.of(LARGEST)) {
            throw new Mistake("the textbook's rules take values as they are, up to ±" + LARGEST
                    + ": use smaller units, or leave out --textbook");
        }
        Model model = settings.asksForMap()
                ? trainer.map()
                : trainer.examples.targets().isEmpty() ? trainer.classes() : trainer.pairs();
        return new Training(model, List.copyOf(trainer.summary), List.of());
    }

    private Model pairs() {
        int channels = examples.channels().size();
        Scaler inputs = Scaler.uniform(channels, 0, Reading.ONE);
        Scaler outputs = Scaler.uniform(examples.targets().size(), 0, Reading.ONE);
        int[] rows = IntStream.range(0, examples.rows()).toArray();
        int[][] x = PreparedData.scaled(examples, rows, 0, inputs);
        int[][] t = PreparedData.scaled(examples, rows, channels, outputs);
        NetworkScorer scorer = teach(spec(t), x, t);
        summary.add(new AnswerCheck(scorer.network(), t).everyOutput(x, t));
        return RegressionTrainer.model(examples, settings, inputs, scorer, outputs);
    }

    private Model classes() {
        PreparedData data = prepare(settings, 1);
        List<String> names = data.samples.names();
        TargetCodes codes = TargetCodes.of(names, settings.network());
        codes.change().ifPresent(this::note);
        int[][] x = data.samples.rows();
        int[][] t = Arrays.stream(data.samples.labels())
                .mapToObj(label -> codes.code(names.get(label)))
                .toArray(int[][]::new);
        NetworkScorer scorer = teach(spec(codes.codes()), x, t);
        AnswerCheck check = new AnswerCheck(scorer.network(), codes.codes());
        summary.add(t[0].length == 1 ? check.everyOutput(x, t) : check.strongestOutput(x, t));
        return data.model(codes.classes(), scorer, Novelty.NONE);
    }

    private Model map() {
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
        SomOptions options = own.map().orGrid(1, weights.mapUnits(x[0].length, Math.max(2, data.samples.classes())));
        Textbook.Plan plan = new Textbook.Plan(
                options.firstGain(),
                own.mu().orElse(Wide.ONE / 2),
                own.neighbourhood(),
                own.radius().orElse(0),
                scale);
        int passes = own.epochs().orElse(USUAL_PASSES);
        Kohonen map = run(
                NetworkKind.KOHONEN,
                () -> startingMap(options, x, plan.scale()),
                (fresh, watcher) ->
                        Textbook.organise(fresh, x, plan, passes, own.epochs().isEmpty(), watcher));
        Encoder encoder = new Encoder.Unchanged(x[0].length);
        if (!labelled) {
            return data.model(ClusterTrainer.names(map), MapScorer.ofClusters(encoder, map), Novelty.NONE);
        }
        MapScorer scorer = LvqTrainer.label(encoder, map, data.samples);
        int[] labels = data.samples.labels();
        summary.add(AnswerCheck.count(x.length, row -> Curves.argmax(scorer.scores(x[row])) == labels[row]));
        return data.model(data.samples.names(), scorer, Novelty.NONE);
    }

    /** Without starting weights, each unit starts somewhere between two rows. */
    private Kohonen startingMap(SomOptions options, int[][] x, int scale) {
        if (!weights.isEmpty()) {
            return Kohonen.of(options.rows(), weights.points(options.units(), x[0].length, scale));
        }
        Random random = new Random(settings.seed());
        return options.map(x[0].length, unit -> {
            int[] a = x[random.below(x.length)];
            int[] b = x[random.below(x.length)];
            return IntStream.range(0, a.length)
                    .map(i -> a[i] + Fixed.part(b[i] - a[i], random.below(Fixed.ONE)))
                    .toArray();
        });
    }

    private PreparedData prepare(Settings own, int scale) {
        PreparedData data = new PreparedData(
                examples, own, Scaler.uniform(examples.channels().size(), 0, Reading.of(scale)));
        data.notes.forEach(this::note);
        return data;
    }

    private NetworkSpec spec(int[][] t) {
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
        int inputs = examples.channels().size();
        List<Integer> hidden = settings.has("hidden")
                ? settings.hidden()
                : List.of(weights.hiddenUnits(inputs, t[0].length, settings.biased(), USUAL_HIDDEN));
        return new NetworkSpec(
                kind,
                Matrix.Format.EXACT,
                NetworkSpec.sizes(inputs, kind == NetworkKind.BACKPROP ? hidden : List.of(), t[0].length),
                Fixed.fromWide(settings.theta().orElse(0)),
                Backprop.Output.SIGMOID,
                settings.rule(Rule.HEBB),
                binary);
    }

    private NetworkScorer teach(NetworkSpec spec, int[][] x, int[][] t) {
        int usual = spec.kind() == NetworkKind.BACKPROP ? BACKPROP_PASSES : USUAL_PASSES;
        int passes = settings.epochs().orElse(usual);
        return run(spec.kind(), () -> startingNetwork(spec), (fresh, watcher) -> {
            Network network = fresh.network();
            Outcome outcome = Textbook.teach(
                    network, x, t, settings.biased(), passes, settings.epochs().isEmpty(), watcher);
            if (byDeltaRule()
                    && Arrays.stream(x)
                            .flatMapToInt(row -> Arrays.stream(network.net(row)))
                            .anyMatch(net -> Math.abs(net) == Fixed.MAX)) {
                throw new Mistake("the delta rule ran away, since each step overshoots: use an --alpha under"
                        + " 1 / (the sum of a row's squares)");
            }
            return outcome;
        });
    }

    private NetworkScorer startingNetwork(NetworkSpec spec) {
        NetworkScorer scorer = new NetworkScorer(new Encoder.Unchanged(spec.sizes()[0]), spec);
        Network network = scorer.network();
        network.learningRate(settings.alpha().orElse(byDeltaRule() ? Wide.ONE / 10 : Wide.ONE));
        if (!weights.isEmpty()) {
            weights.fill(network.layers(), settings.biased());
        } else if (network instanceof Backprop backprop) {
            backprop.randomise(new Random(settings.seed()));
        }
        return scorer;
    }

    private boolean byDeltaRule() {
        return settings.network() == NetworkKind.DELTA
                || (settings.network() == NetworkKind.HETEROASSOCIATIVE && settings.rule(Rule.HEBB) == Rule.DELTA);
    }

    /** Trains what {@code start} makes. An observer watches a second run, once the first has counted the passes. */
    private <T> T run(NetworkKind kind, Supplier<T> start, BiFunction<T, Observer, Outcome> training) {
        T trained = start.get();
        Outcome outcome = training.apply(trained, Observer.NONE);
        if (observer != Observer.NONE) {
            observer.expect(outcome.passes());
            trained = start.get();
            outcome = training.apply(trained, observer);
        }
        summary.add("Network: " + kind + ", by the textbook's rule on " + Words.count(examples.rows(), "row")
                + " in order.");
        summary.add(ending(kind, outcome));
        return trained;
    }

    private String ending(NetworkKind kind, Outcome outcome) {
        String passes = Words.count(outcome.passes(), "pass");
        boolean hebbian = kind == NetworkKind.HEBB
                || kind == NetworkKind.BAM
                || (kind == NetworkKind.HETEROASSOCIATIVE && !byDeltaRule());
        if (hebbian) {
            return "Made " + passes + ". The Hebb rule does not check its answers as it goes.";
        }
        if (outcome.settled()) {
            return "Settled after " + passes + ".";
        }
        String limit = "Stopped at the limit of " + passes + ", without settling.";
        return kind == NetworkKind.PERCEPTRON && settings.epochs().isEmpty()
                ? limit + " A perceptron settles only if the classes are linearly separable, so that a straight line"
                        + " parts them. XOR is not: use --network backprop."
                : limit;
    }

    /** What was changed goes before a trace, since its rows make no sense without it. */
    private void note(String sentence) {
        if (observer == Observer.NONE) {
            summary.add(sentence);
        } else {
            observer.note(sentence);
        }
    }

    private long largest() {
        return IntStream.range(0, examples.rows())
                .boxed()
                .flatMapToLong(
                        row -> IntStream.range(0, examples.columns()).mapToLong(c -> Math.abs(examples.value(row, c))))
                .reduce(weights.largest(), Math::max);
    }
}
