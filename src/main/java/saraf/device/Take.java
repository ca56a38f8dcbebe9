package saraf.device;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import saraf.device.lessons.Lesson;
import saraf.learn.Signal;

/** A lesson being recorded. Each time it outgrows its quota it keeps every other piece, so it may go on for ever. */
final class Take {
    private static final int WINDOWS_A_PIECE = 16;

    private final String label;
    private final Shape shape;
    private final Quota quota;
    private final int longest;
    private List<long[]> pieces = new ArrayList<>();
    private int values;
    private long[] open = new long[0];
    private int filled;
    private long offered;
    private long stride = 1;

    Take(String label, Shape shape, Quota quota) {
        this.label = label;
        this.shape = shape;
        this.quota = quota;
        int width = shape.channels().size();
        int rows = Math.max(shape.window(), Quota.of(shape).values() / 4 / width);
        longest = width
                * switch (shape.signal()) {
                    case WINDOW -> Math.min(rows, WINDOWS_A_PIECE * shape.window());
                    case GESTURE -> rows;
                    default -> 1;
                };
    }

    String label() {
        return label;
    }

    /** The gestures, or other pieces, that have ended so far. */
    long offered() {
        return offered;
    }

    void add(long[] sample) {
        if (filled == open.length) {
            open = Arrays.copyOf(open, Math.min(longest, 2 * filled + sample.length));
        }
        System.arraycopy(sample, 0, open, filled, sample.length);
        filled += sample.length;
        if (filled == longest) {
            cut();
        }
    }

    /** Ends a piece: the next sample does not follow the last. */
    void cut() {
        if (filled > 0 && offered++ % stride == 0) {
            pieces.add(Arrays.copyOf(open, filled));
            values += filled;
        }
        filled = 0;
        if (values > quota.values() || pieces.size() > quota.pieces()) {
            halve();
        }
    }

    /** Ends a piece, and drops it if no window fits in it. */
    void gap() {
        if (shape.signal() == Signal.WINDOW
                && filled < shape.window() * shape.channels().size()) {
            filled = 0;
        }
        cut();
    }

    /** The lesson so far, with the piece that is still open. */
    Lesson lesson() {
        List<long[]> all = new ArrayList<>(pieces);
        if (filled > 0) {
            all.add(Arrays.copyOf(open, filled));
        }
        return Lesson.of(label, all);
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
