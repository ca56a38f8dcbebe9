package saraf.device.lessons;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A lesson being recorded. Each time it outgrows the budget it keeps every other piece, so it may go on for ever. */
public final class LessonBuffer {
    private static final int FEWEST_PIECES = 4;

    private final String label;
    private final ExampleBudget budget;
    private final ExampleKind kind;
    private final int width;
    private final int longest;

    private List<long[]> pieces = new ArrayList<>();
    private int values;
    private long[] open = new long[0];
    private int filled;
    private long ended;
    private long stride = 1;
    private long recorded;

    public LessonBuffer(String label, ExampleBudget budget) {
        this.label = label;
        this.budget = budget;
        kind = budget.spec().kind();
        width = budget.spec().width();
        int room = Math.max(kind.shortest(), budget.values() / FEWEST_PIECES / width);
        longest = width * Math.min(room, kind.longestPiece());
    }

    public String label() {
        return label;
    }

    /** The examples in the pieces that have ended, kept or not. */
    public long recorded() {
        return recorded;
    }

    public void add(long[] sample) {
        if (filled == open.length) {
            open = Arrays.copyOf(open, Math.min(longest, 2 * filled + width));
        }
        System.arraycopy(sample, 0, open, filled, width);
        filled += width;
        if (filled == longest) {
            cut();
        }
    }

    /** Ends a piece: the next sample does not follow the last. */
    public void cut() {
        if (filled > 0) {
            recorded += kind.count(filled / width);
            if (ended++ % stride == 0) {
                pieces.add(Arrays.copyOf(open, filled));
                values += filled;
            }
        }
        filled = 0;
        if (pieces.size() > 1 && (values > budget.values() || pieces.size() > budget.pieces())) {
            halve();
        }
    }

    /** Ends a piece, and drops it if it is too short for an example. */
    public void gap() {
        filled = filled < kind.shortest() * width ? 0 : filled;
        cut();
    }

    /** The lesson so far, with the piece that is still open. */
    public Lesson lesson() {
        List<long[]> all = new ArrayList<>(pieces);
        if (filled > 0) {
            all.add(Arrays.copyOf(open, filled));
        }
        return Lesson.of(label, all, recorded + (filled > 0 ? kind.count(filled / width) : 0));
    }

    private void halve() {
        List<long[]> kept = new ArrayList<>();
        values = 0;
        for (int i = 0; i < pieces.size(); i += 2) {
            kept.add(pieces.get(i));
            values += pieces.get(i).length;
        }
        pieces = kept;
        stride *= 2;
    }
}
