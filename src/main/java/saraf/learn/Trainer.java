package saraf.learn;

import java.util.List;
import saraf.Mistake;
import saraf.Progress;
import saraf.Words;
import saraf.learn.model.Inference;
import saraf.learn.model.Novelty;
import saraf.learn.model.Task;

/** The one training path. The same examples and settings give the same model, byte for byte, on every machine. */
public final class Trainer {
    private Trainer() {}

    /** Trains a model, or explains in a {@link Mistake} why it cannot. */
    public static Training train(Examples examples, Settings settings) {
        return train(examples, settings, Progress.NONE);
    }

    public static Training train(Examples examples, Settings settings, Progress progress) {
        requireRows(examples);
        if (settings.textbook()) {
            return TextbookTrainer.train(examples, settings, Textbook.Observer.NONE);
        }
        if (!examples.targets().isEmpty() && settings.task() == Task.CLASSIFY) {
            return RegressionTrainer.train(examples, settings, progress);
        }
        return switch (settings.task()) {
            case CLASSIFY -> new ClassifierTrainer(examples, settings).train(progress);
            case CLUSTER -> ClusterTrainer.train(new PreparedData(examples, settings), progress);
            case ANOMALY -> anomalies(new PreparedData(examples, settings));
        };
    }

    /** Trains by the textbook's plain rule, and shows every step to an observer. */
    public static Training trace(Examples examples, Settings settings, Textbook.Observer observer) {
        requireRows(examples);
        return TextbookTrainer.train(examples, settings.with("textbook", "true"), observer);
    }

    /** Validates each of the seven networks on labelled examples, and gives the best trial of each. */
    public static List<Training.Trial> compare(Examples examples, Settings settings) {
        requireRows(examples);
        return new ClassifierTrainer(examples, settings.with("task", "classify")).compare();
    }

    private static Training anomalies(PreparedData data) {
        Novelty novelty = data.novelty();
        String result = "Normal is " + Words.count(novelty.classes().get(0).prototypes().length, "Kohonen prototype")
                + ", with a limit set on held-out blocks.";
        return new Training(
                data.model(Inference.ANOMALY_LABELS, null, novelty), Report.summary(data, result), List.of());
    }

    static void requireRows(Examples examples) {
        if (examples.rows() == 0) {
            throw new Mistake("there are no examples to learn from: give at least one row");
        }
    }
}
