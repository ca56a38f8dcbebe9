package saraf.device.state;

import org.jspecify.annotations.Nullable;
import saraf.device.lessons.TaughtState;
import saraf.learn.Model;

/**
 * What a state folder holds, or is to hold.
 *
 * @param model what decides. While training is due or has failed, it is from an earlier state than the current one
 */
public record StoredState(UndoHistory history, @Nullable TrainedModel model) {
    /** A model, and the state whose examples go with it in its file. */
    public record TrainedModel(Model model, TaughtState source) {}
}
