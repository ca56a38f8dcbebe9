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
import saraf.learn.Settings.Grid;
import saraf.learn.Textbook.Observer;
import saraf.learn.Textbook.Outcome;
import saraf.network.Backprop;
import saraf.network.Heteroassociative.Rule;
import saraf.network.Kohonen;
import saraf.network.Network;
import saraf.signal.Encoder;
import saraf.signal.Scaler;

/** Makes a model from a user's table by the {@link Textbook}'s rules, with the defaults that textbooks use. */
record Homework(Examples examples, Settings settings, Observer observer) {
    private static final int LARGEST = 32_000;
    private static final int MAP_RANGE = 7;
    private static final int USUAL_PASSES = 1000;
    private static final int BACKPROP_PASSES = 10_000;

    static Training train(Examples examples, Settings settings, Observer observer) {
        Homework homework = new Homework(examples, settings, observer);
        if (settings.task() == Task.ANOMALY
                || settings.signal() == Signal.WINDOW
                || settings.signal() == Signal.GESTURE) {
            throw new Mistake("the textbook's rules have no windows, gestures or anomalies: leave out --textbook");
        }
        if (homework.largest() > Reading.of(LARGEST)) {
            throw new Mistake("the textbook's rules take values as they are, up to ±" + LARGEST
                    + ": use smaller units, or leave out --textbook");
        }
        if (settings.task() == Task.CLUSTER || settings.network() == NetworkKind.KOHONEN) {
            return homework.map();
        }
        if (settings.network() == NetworkKind.AUTO) {
            throw new Mistake("--textbook follows one network's rule: name it with --network");
        }
        return examples.targets().isEmpty() ? homework.classes() : homework.pairs();
    }

    private Training pairs() {
        int channels = examples.channels().size();
        Scaler inputs = Scaler.uniform(channels, 0, Reading.ONE);
        Scaler outputs = Scaler.uniform(examples.targets().size(), 0, Reading.ONE);
        int[] rows = IntStream.range(0, examples.rows()).toArray();
        int[][] t = Sampling.scaled(examples, rows, channels, outputs);
        NetworkHead head = head(t);
        Outcome outcome = teach(head.network(), Sampling.scaled(examples, rows, 0, inputs), t);
        return training(Parts.ofTargets(examples, settings, inputs, head, outputs), outcome);
    }

    /** Two classes share one unit, which is on for the larger number or else the second to appear. */
    private Training classes() {
        Sampling sampling = sampling(settings, 1);
        Samples samples = sampling.samples();
        List<String> names = samples.names();
        int off = settings.network() == NetworkKind.BACKPROP ? 0 : -Fixed.ONE;
        int[][] codes = Fitting.codes(names.size(), Fixed.ONE, off);
        if (names.size() == 2) {
            boolean swapped = number(names.get(1)) != Reading.INVALID && number(names.get(0)) > number(names.get(1));
            codes = swapped ? new int[][] {{Fixed.ONE}, {off}} : new int[][] {{off}, {Fixed.ONE}};
            names = swapped ? List.of(names.get(1), names.get(0)) : names;
        }
        int[][] t = new int[samples.size()][];
        for (int i = 0; i < t.length; i++) {
            t[i] = codes[samples.labels()[i]];
        }
        NetworkHead head = head(t);
        Outcome outcome = teach(head.network(), samples.rows(), t);
        return training(Parts.of(examples, settings, sampling, names, head, Novelty.NONE), outcome);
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
        Sampling sampling = sampling(own, scale);
        int[][] x = sampling.samples().rows();
        Grid grid = own.grid(new Grid(1, Math.max(2, sampling.samples().classes())));
        Limits.check((long) grid.units() * x[0].length, Limits.WEIGHTS, "weights", "use a smaller grid");
        Kohonen map = new Kohonen(grid.rows(), grid.columns(), x[0].length);
        Random random = new Random(own.seed());
        for (int unit = 0; unit < grid.units(); unit++) {
            int[] a = x[random.below(x.length)];
            int[] b = x[random.below(x.length)];
            map.units()
                    .set(
                            unit,
                            IntStream.range(0, a.length)
                                    .map(i -> a[i] + Fixed.part(b[i] - a[i], random.below(Fixed.ONE)))
                                    .toArray());
        }
        Textbook.Plan plan = new Textbook.Plan(
                Clustering.first(grid, own).gain(),
                own.mu().orElse(Wide.ONE / 2),
                own.neighbourhood(),
                own.radius(0),
                scale);
        Outcome outcome = Textbook.organise(
                map, x, plan, own.epochs().orElse(USUAL_PASSES), own.epochs().isEmpty(), observer);
        Encoder encoder = new Encoder.Unchanged(x[0].length);
        MapHead head =
                labelled ? LabelledMap.label(encoder, map, sampling.samples()) : MapHead.ofClusters(encoder, map);
        List<String> names = labelled ? sampling.samples().names() : Clustering.names(map);
        return training(Parts.of(examples, own, sampling, names, head, Novelty.NONE), outcome);
    }

    private Sampling sampling(Settings own, int scale) {
        return Sampling.of(
                examples,
                own,
                Slicing.rows(examples),
                Scaler.uniform(examples.channels().size(), 0, Reading.of(scale)),
                new int[0]);
    }

    private NetworkHead head(int[][] t) {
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
        Blueprint blueprint = new Blueprint(
                kind,
                Matrix.Format.EXACT,
                Blueprint.sizes(inputs, hidden, t[0].length),
                Fixed.fromWide(settings.theta().orElse(0)),
                Backprop.Output.SIGMOID,
                settings.rule(Rule.HEBB),
                binary);
        return new NetworkHead(new Encoder.Unchanged(inputs), blueprint, blueprint.build());
    }

    private Outcome teach(Network network, int[][] x, int[][] t) {
        boolean delta = settings.network() == NetworkKind.DELTA
                || (settings.network() == NetworkKind.HETEROASSOCIATIVE && !Textbook.onePass(network));
        network.rate(settings.alpha().orElse(delta ? Wide.ONE / 10 : Wide.ONE));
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

    private Training training(Parts parts, Outcome outcome) {
        Model model = Model.of(parts);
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
        return new Training(model, List.of(rule, end), List.of(), null, advice);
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
