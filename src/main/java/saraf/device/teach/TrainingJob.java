package saraf.device.teach;

import org.jspecify.annotations.Nullable;
import saraf.device.lessons.InputSpec;
import saraf.device.lessons.TaughtState;
import saraf.learn.Clusterer;
import saraf.learn.Examples;
import saraf.learn.Trainer;
import saraf.learn.Training;

/**
 * Training that is due.
 *
 * @param clusterer makes it one round of an online clustering, {@code progress} (Q16.16) of the way through
 * @param draft whether the lesson is still being recorded, so that the model is to decide but not to be saved
 */
public record TrainingJob(TaughtState state, @Nullable Clusterer clusterer, int progress, boolean draft) {
    /** Does the training. It may take seconds, and needs no lock. */
    public Training run(InputSpec spec) {
        Examples examples = spec.examples(state);
        return clusterer == null ? Trainer.train(examples, spec.settings(state)) : clusterer.learn(examples, progress);
    }
}
