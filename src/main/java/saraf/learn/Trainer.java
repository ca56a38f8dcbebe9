package saraf.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import saraf.Mistake;
import saraf.Words;
import saraf.fixed.Fixed;
import saraf.signal.Axes;

/** The one training path. The same examples and settings give the same model, byte for byte, on every machine. */
public final class Trainer {
    private static final int CHOOSING_PERCENT = 65;

    // Classes can be told apart if each is right this often.
    private static final int APART = Fixed.ONE * 3 / 4;

    private Trainer() {}

    /** Trains a model, or explains in a {@link Mistake} why it cannot. */
    public static Training train(Examples examples, Settings settings) {
        return train(examples, settings, Progress.NONE);
    }

    public static Training train(Examples examples, Settings settings, Progress progress) {
        requireRows(examples);
        if (settings.textbook()) {
            return Homework.train(examples, settings, Textbook.Observer.NONE);
        }
        if (!examples.targets().isEmpty() && settings.task() == Task.CLASSIFY) {
            return Association.train(examples, settings, progress);
        }
        return switch (settings.task()) {
            case CLASSIFY -> classifier(examples, settings, progress);
            case CLUSTER -> Clustering.train(examples, settings, Sampling.of(examples, settings), progress);
            case ANOMALY -> anomalies(examples, settings, Sampling.of(examples, settings));
        };
    }

    /** Trains by the textbook's plain rule, and shows every step to an observer. */
    public static Training trace(Examples examples, Settings settings, Textbook.Observer observer) {
        requireRows(examples);
        return Homework.train(examples, settings.with("textbook", "true"), observer);
    }

    /** Validates each of the seven networks on labelled examples, and gives the best trial of each. */
    public static List<Training.Trial> compare(Examples examples, Settings settings) {
        requireRows(examples);
        Settings labelled = settings.with("task", "classify");
        Sampling sampling = withoutDrift(examples, labelled, new ArrayList<>());
        Choice choice = new Choice(sampling, labelled);
        return Arrays.stream(NetworkKind.values())
                .filter(network -> network != NetworkKind.AUTO)
                .map(network -> Recipe.candidates(labelled.with("network", network.toString()), sampling.samples()))
                .map(recipes -> Choice.best(choice.tryUntilPerfect(recipes, Progress.NONE))
                        .trial())
                .toList();
    }

    private static Training classifier(Examples examples, Settings settings, Progress progress) {
        List<String> advice = new ArrayList<>();
        Sampling sampling = withoutDrift(examples, settings, advice);
        List<Recipe> recipes = Recipe.candidates(settings, sampling.samples());
        Choice choice = new Choice(sampling, settings);
        Recipe recipe = recipes.get(0);
        List<Choice.Result> results = List.of();
        Choice.Result best = null;
        String reason = settings.epochs().isPresent()
                ? "Trained for " + Words.count(settings.epochs().getAsInt(), "pass")
                        + " over all examples, without validation."
                : "With one class there is nothing to validate.";
        if (settings.epochs().isEmpty() && sampling.samples().classes() > 1) {
            results = choice.tryUntilPerfect(recipes, progress.stage(0, CHOOSING_PERCENT));
            best = Choice.best(results);
            recipe = best.recipe();

            reason = Report.reason(best, results, recipes.size(), choice);
            advice.addAll(Report.contradictions(examples, choice.contradictions(best)));
        }
        Samples samples = sampling.samples();
        Progress rest = progress.stage(results.isEmpty() ? 0 : CHOOSING_PERCENT, 100);
        Head head = new Fitting(recipe, samples, settings, Schedule.Effort.FULL, rest).classifier();
        Model model = Model.of(Parts.of(
                examples,
                settings,
                sampling,
                samples.names(),
                head,
                Novelty.fit(sampling, settings, Axes.find(examples.channels()))));
        Confusion validation = best != null && choice.holdsOut() ? best.confusion() : null;
        List<String> summary = Report.summary(sampling, settings, "Network: " + recipe + ".", reason);
        advice.addAll(Report.advice(sampling, best, choice.holdsOut()));
        return new Training(
                model, summary, results.stream().map(Choice.Result::trial).toList(), validation, List.copyOf(advice));
    }

    /** Ignores the channels that drift, unless the classes cannot be told apart without them. */
    private static Sampling withoutDrift(Examples examples, Settings settings, List<String> advice) {
        int[] drifting = examples.labels().size() > 1 ? Drift.find(examples) : new int[0];
        if (drifting.length == 0) {
            return Sampling.of(examples, settings);
        }
        Sampling without = Sampling.of(examples, settings, Slicing.of(examples, settings), null, drifting);
        Confusion confusion = Choice.best(new Choice(without, settings)
                        .tryUntilPerfect(Recipe.candidates(settings, without.samples()), Progress.NONE))
                .confusion();
        boolean needless = confusion.recall(confusion.weakest()) >= APART;
        Arrays.stream(drifting)
                .forEach(c -> advice.add(Report.drift(examples.channels().get(c), needless)));
        return needless ? without : Sampling.of(examples, settings);
    }

    private static Training anomalies(Examples examples, Settings settings, Sampling sampling) {
        Novelty novelty = Novelty.fit(sampling, settings, new int[0]);
        Model model = Model.of(Parts.of(examples, settings, sampling, List.of("normal", "anomaly"), null, novelty));
        String result = "Normal is " + Words.count(novelty.regions().get(0).prototypes().length, "Kohonen prototype")
                + ", with a limit set on held-out blocks.";
        return new Training(model, Report.summary(sampling, settings, result), List.of(), null, List.of());
    }

    static void requireRows(Examples examples) {
        if (examples.rows() == 0) {
            throw new Mistake("there are no examples to learn from: give at least one row");
        }
    }
}
