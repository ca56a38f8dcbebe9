package saraf.evaluation;

import java.util.List;

/**
 * A decision on one example whose class is known.
 *
 * @param rows the example: one row, a window or a recording
 * @param row where it starts in its {@code recording}, from 0
 * @param label its class as the data gives it
 * @param truth that class among the model's, or {@link #UNTAUGHT}
 * @param confidence Q16.16, as is {@code novelty}
 * @param rate the rows' samples a second as a reading, or 0
 */
public record Verdict(
        List<SourceRow> rows,
        String recording,
        long row,
        String label,
        int truth,
        int best,
        boolean known,
        int confidence,
        int novelty,
        long rate) {
    public static final int UNTAUGHT = -1;

    /** As accuracy counts it: by the likeliest class, even if the example was called unknown. */
    public boolean isRight() {
        return best == truth;
    }

    public SourceRow first() {
        return rows.get(0);
    }

    public SourceRow last() {
        return rows.get(rows.size() - 1);
    }
}
