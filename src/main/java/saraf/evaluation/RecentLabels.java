package saraf.evaluation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The labels of the latest rows, as runs, to tell which class a window belongs to. */
final class RecentLabels {
    private static final class Run {
        final String label;
        final long start;
        long end;

        Run(String label, long start) {
            this.label = label;
            this.start = start;
        }
    }

    private final Deque<Run> runs = new ArrayDeque<>();
    private long rows;

    void add(String label) {
        if (runs.isEmpty() || !runs.getLast().label.equals(label)) {
            runs.add(new Run(label, rows));
        }
        runs.getLast().end = ++rows;
    }

    /** Counts rows from 0 again. */
    void clear() {
        runs.clear();
        rows = 0;
    }

    /** The label of most rows from {@code firstRow} on, and the later one in a tie. Earlier rows are forgotten. */
    String majorityFrom(long firstRow) {
        while (runs.getFirst().end <= firstRow) {
            runs.removeFirst();
        }
        String majority = runs.getLast().label;
        if (areMixed()) {
            Map<String, Long> counts = new HashMap<>();
            long most = 0;
            for (Run run : runs) {
                long count = counts.merge(run.label, run.end - Math.max(run.start, firstRow), Long::sum);
                majority = count >= most ? run.label : majority;
                most = Math.max(most, count);
            }
        }
        return majority;
    }

    /** Whether the rows that are remembered have more than one label. */
    boolean areMixed() {
        return runs.size() > 1;
    }
}
