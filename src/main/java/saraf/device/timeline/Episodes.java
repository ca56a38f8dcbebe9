package saraf.device.timeline;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.board.Clock;
import saraf.device.lessons.ExampleBudget;
import saraf.device.lessons.ExampleKind;
import saraf.device.lessons.InputSpec;

/** Keeps the readings behind the latest decisions. Rows are counted as the loop counts them. */
public final class Episodes {
    private static final int MOST_EPISODES = 50;

    /** Longer than any gesture, and the wait for its decision. */
    private static final int PAST_SECONDS = 12;

    private static final int STATE_SECONDS = 2;
    private static final int STATE_WINDOWS = 4;

    private final int width;
    private final long[] past;
    private final int pastRows;

    /** The rows kept of a state that goes on. They come from its middle, since it starts and ends with a change. */
    private final int stateRows;

    private final Deque<Episode> episodes = new ArrayDeque<>();
    private int ids;
    private long values;

    /** The rows that are in {@link #past}, unbroken, are within these. */
    private long firstRow;

    private long endRow;

    /** The latest run of unsmoothed decisions that agree, and when it came to be shown if it has. */
    private String runLabel = "";

    private long runStart;
    private long runEnd;
    private @Nullable Instant runShown;

    public Episodes(InputSpec spec) {
        width = spec.width();
        ExampleKind kind = spec.kind();
        int most = ExampleBudget.MOST_VALUES / 4 / width;
        int state = Math.max(STATE_WINDOWS * kind.hop(), spec.rate().samplesIn(STATE_SECONDS * Clock.SECOND));
        stateRows = Math.min(most / 3, kind.shortest() - 1 + state);
        pastRows = Math.max(3 * stateRows + 1, Math.min(most, spec.rate().samplesIn(PAST_SECONDS * Clock.SECOND)));
        past = new long[pastRows * width];
    }

    public void sample(long row, long[] readings) {
        if (row != endRow || row - runStart >= 3L * stateRows) {
            closeRun();
        }
        firstRow = row == endRow ? Math.max(firstRow, row + 1 - pastRows) : row;
        endRow = row + 1;
        System.arraycopy(readings, 0, past, (int) (row % pastRows) * width, width);
    }

    /** The next sample will not follow the last. */
    public void gap() {
        closeRun();
        runEnd = 0;
    }

    /** Takes each unsmoothed decision about a state, with the rows that it is about. */
    public void decided(String label, long row, int rows) {
        if (!label.equals(runLabel) || row > runEnd) {
            closeRun();
            runLabel = label;
            runStart = row;
        }
        runEnd = row + rows;
    }

    /** The state that was last decided is now shown. */
    public void stateShown(Instant time) {
        closeRun();
        runShown = time;
    }

    /** Keeps some rows at once, as for a gesture. */
    public void keep(Instant time, String label, long from, long to) {
        List<long[]> samples = new ArrayList<>();
        for (long row = Math.max(from, firstRow); row < Math.min(to, endRow); row++) {
            int at = (int) (row % pastRows) * width;
            samples.add(Arrays.copyOfRange(past, at, at + width));
        }
        if (!samples.isEmpty()) {
            episodes.addLast(new Episode(++ids, time, label, samples));
            values += (long) samples.size() * width;
        }
        while (episodes.size() > MOST_EPISODES || values > ExampleBudget.MOST_VALUES / 2) {
            values -= (long) episodes.removeFirst().samples().size() * width;
        }
    }

    /** Oldest first. A state appears once it has ended, or has lasted a few seconds. */
    public List<Episode> list() {
        return List.copyOf(episodes);
    }

    /** Rises with each new episode. */
    public int count() {
        return ids;
    }

    public Episode get(int id) {
        return episodes.stream()
                .filter(episode -> episode.id() == id)
                .findFirst()
                .orElseThrow(() -> new Mistake("the readings of that decision are no longer kept: teach it again"));
    }

    private void closeRun() {
        if (runShown != null) {
            long from = Math.max(runStart, firstRow);
            long margin = Math.max(0, runEnd - from - stateRows) / 2;
            keep(runShown, runLabel, from + margin, runEnd - margin);
            runShown = null;
        }
    }
}
