package saraf.device;

import java.util.List;
import java.util.stream.Collectors;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.learn.Clusterer;
import saraf.learn.Examples;
import saraf.learn.Task;
import saraf.learn.Trainer;
import saraf.learn.Training;

/** Does the training that a {@link Mind} asks for, and tells the user what came of it. */
final class Study {
    private final Mind mind;
    private final Shape shape;

    Study(Mind mind, Shape shape) {
        this.mind = mind;
        this.shape = shape;
    }

    /** Returns once there is nothing left to train. */
    synchronized void work() {
        for (Mind.Job job = mind.job(); job != null; job = mind.job()) {
            try {
                if (mind.finish(job, train(job), List.of())) {
                    report(mind.knowledge());
                }
            } catch (Mistake mistake) {
                fail(job, "Cannot train: " + mistake.getMessage() + ".");
            } catch (OutOfMemoryError full) {
                // Stopping would only lead to the same training at the next start, with no way to undo.
                fail(job, "Cannot train in the memory that there is: undo, or choose a smaller network.");
            }
        }
    }

    private Training train(Mind.Job job) {
        Examples examples = shape.examples(job.lessons());
        Clusterer clusterer = job.clusterer();
        return clusterer == null ? Trainer.train(examples, job.settings()) : clusterer.learn(examples, job.progress());
    }

    private void fail(Mind.Job job, String problem) {
        if (mind.finish(job, null, List.of(problem))) {
            Logger.warn(problem);
        }
    }

    private void report(TaughtSnapshot knowledge) {
        if (shape.task() == Task.CLASSIFY) {
            String counts = knowledge.classes().stream()
                    .map(taught -> taught.name() + " " + taught.examples())
                    .collect(Collectors.joining(", "));
            Logger.info("Taught so far, in {}: {}.", shape.unit(), counts);
        }
        Training training = knowledge.training();
        if (training != null) {
            training.summary().forEach(line -> Logger.info(line));
        }
        knowledge.advice().forEach(line -> Logger.info(line));
    }
}
