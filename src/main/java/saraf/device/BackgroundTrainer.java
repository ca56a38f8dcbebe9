package saraf.device;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.device.lessons.InputSpec;
import saraf.device.teach.TrainingJob;
import saraf.learn.Training;

/** Does the training that is due, and tells the user what came of it. */
final class BackgroundTrainer {
    private final Coordinator coordinator;
    private final InputSpec spec;
    private volatile boolean failed;

    BackgroundTrainer(Coordinator coordinator, InputSpec spec) {
        this.coordinator = coordinator;
        this.spec = spec;
    }

    /** Returns once there is nothing left to train. */
    synchronized void work() {
        for (TrainingJob job = coordinator.job(); job != null; job = coordinator.job()) {
            try {
                finish(job, job.run(spec), List.of());
            } catch (Mistake mistake) {
                finish(job, null, problem(String.valueOf(mistake.getMessage())));
            } catch (OutOfMemoryError full) {
                // Stopping would only lead to the same training at the next start, with no way to undo.
                finish(job, null, problem("there is too little memory: undo, or choose a smaller network"));
            }
        }
    }

    /** Whether the last training gave no model. */
    boolean failed() {
        return failed;
    }

    private List<String> problem(String cause) {
        boolean deciding = coordinator.stored().model() != null;
        return List.of("Cannot train: " + cause + "." + (deciding ? " The model from before goes on deciding." : ""));
    }

    private void finish(TrainingJob job, @Nullable Training result, List<String> problems) {
        if (!coordinator.ask((lessons, editor) -> editor.accept(job, result, problems))) {
            return;
        }
        failed = result == null;
        TaughtSnapshot taught = coordinator.taught();
        if (result != null && spec.mode().hasClasses()) {
            String counts = taught.classes().stream()
                    .map(each -> each.name() + " " + each.examples())
                    .collect(Collectors.joining(", "));
            Logger.info("Taught so far, in {}s: {}.", spec.kind().noun(), counts);
        }
        if (result != null) {
            result.summary().forEach(line -> Logger.info(line));
            taught.advice().forEach(line -> Logger.info(line));
        }
        problems.forEach(line -> Logger.warn(line));
    }
}
