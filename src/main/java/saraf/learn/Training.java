package saraf.learn;

import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.learn.model.NetworkKind;

/**
 * A model and how it came about.
 *
 * @param summary what was learnt from, what was chosen and why, a sentence a line
 * @param trials each candidate that was tried
 * @param validation how the chosen one did on examples that were held out; null where none could be
 * @param advice what would make the model better, a sentence a line
 */
public record Training(
        Model model,
        List<String> summary,
        List<Trial> trials,
        @Nullable Confusion validation,
        List<String> advice) {
    /** Without cross-validation. */
    Training(Model model, List<String> summary, List<String> advice) {
        this(model, summary, List.of(), null, advice);
    }

    /** A candidate and its validated accuracy, with all classes counting alike, as a Q16.16 share. */
    public record Trial(NetworkKind network, String description, int accuracy) {}
}
