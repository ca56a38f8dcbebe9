package saraf.device.teach;

import org.jspecify.annotations.Nullable;
import saraf.config.Config;
import saraf.device.lessons.ClassSlots;
import saraf.device.lessons.InputSpec;
import saraf.device.lessons.TaughtState;
import saraf.device.loop.LiveClassifier;
import saraf.device.state.StoredState;
import saraf.fixed.Fixed;
import saraf.learn.Clusterer;
import saraf.learn.Model;
import saraf.learn.Training;

/** The model that decides, and the training that is due to replace it. Until that succeeds, the old one goes on. */
public final class CurrentModel {
    private final InputSpec spec;
    private final Config config;

    /** The last model that was finished. */
    private StoredState.@Nullable TrainedModel finished;

    /** What decides: the finished model, or a draft of a map. */
    private @Nullable Model deciding;

    private @Nullable LiveClassifier classifier;
    private @Nullable Training training;
    private @Nullable TrainingJob job;
    private ClassSlots classes;

    CurrentModel(InputSpec spec, Config config, StoredState stored) {
        this.spec = spec;
        this.config = config;
        finished = stored.model();
        classes = stored.history().state().classes();
        follow(stored.history().state(), null);
    }

    public @Nullable Model model() {
        return deciding;
    }

    public @Nullable LiveClassifier classifier() {
        return classifier;
    }

    /** How the model came about; nothing for one that was read from a file. */
    public @Nullable Training training() {
        return training;
    }

    public @Nullable TrainingJob job() {
        return job;
    }

    StoredState.@Nullable TrainedModel finished() {
        return finished;
    }

    /** Moves to a state's model, or asks for its training. A clusterer that was drafting it does its last round. */
    void follow(TaughtState state, @Nullable Clusterer clusterer) {
        classifier = classes.equals(state.classes()) ? classifier : null;
        classes = state.classes();
        Model ready = finished != null && finished.source().trainsAs(state) ? finished.model() : state.ownModel();
        if (ready == null && !state.isEmpty()) {
            job = new TrainingJob(state, clusterer, Fixed.ONE, false);
        } else {
            job = null;
            finish(ready, state);
        }
        // A draft goes on deciding through its own last round.
        use(clusterer != null ? deciding : finished == null ? null : finished.model());
    }

    void draft(TaughtState soFar, Clusterer clusterer, int progress) {
        job = new TrainingJob(soFar, clusterer, progress, true);
    }

    /** Takes what came of a job, or nothing if it failed. Says whether that job was the one still wanted. */
    @SuppressWarnings("ReferenceEquality") // Each job is made once.
    boolean accept(TrainingJob done, @Nullable Training result) {
        boolean latest = done == job;
        boolean earlierRound = job != null && done.clusterer() != null && done.clusterer() == job.clusterer();
        if (result != null && latest && !done.draft()) {
            finish(result.model(), done.state());
        }
        if (result != null && (latest || earlierRound)) {
            training = result;
            use(result.model());
        }
        job = latest ? null : job;
        return latest;
    }

    @SuppressWarnings("ReferenceEquality") // What has not changed is shared, and is not saved again.
    private void finish(@Nullable Model model, TaughtState state) {
        if (model == null) {
            finished = null;
        } else if (finished == null || finished.model() != model || finished.source() != state) {
            finished = new StoredState.TrainedModel(model, state);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A report belongs to one model.
    private void use(@Nullable Model model) {
        training = training != null && training.model() == model ? training : null;
        if (model != deciding || classifier == null) {
            classifier = model == null ? null : new LiveClassifier(model, classes, spec, config);
        }
        deciding = model;
    }
}
