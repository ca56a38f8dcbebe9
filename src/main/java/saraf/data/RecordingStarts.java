package saraf.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import saraf.Words;
import saraf.learn.Examples;
import saraf.learn.model.Signal;

/** Notes where a table breaks (a new file, an empty line, a pause), and decides whether that starts a recording. */
final class RecordingStarts {
    private static final int FEWEST_BLOCKS = 3;
    private static final int SHORTEST_GESTURE = 5;
    private static final int LONGEST_BLOCK = 2000;

    private record Start(int row, String name, Boundary boundary) {}

    private final List<Start> starts = new ArrayList<>();
    private boolean named;
    private boolean lessons;

    void see(Rows rows, int row) {
        if (rows.starts() && rows.boundary() != Boundary.NONE) {
            starts.add(new Start(row, rows.recording(), rows.boundary()));
            named |= rows.hasRecordingColumn() && !rows.recording().isEmpty();
            lessons |= rows.hasLessonColumn();
        }
    }

    /** The table in recordings, if that is what is meant; or else as it is. */
    Examples divide(Examples table, Signal signal, List<String> notes) {
        if (named || signal == Signal.WINDOW || signal == Signal.GESTURE) {
            return split(table, starts);
        }
        if (signal == Signal.INSTANT || lessons) {
            return table;
        }
        List<Start> files = starts.stream()
                .filter(start -> start.boundary() == Boundary.RECORDING)
                .toList();
        int classes = Math.max(1, table.labels().size());
        boolean blocks = starts.size() > files.size()
                && starts.size() >= Math.max(FEWEST_BLOCKS, 2 * classes)
                && areRecordings(table, starts, LONGEST_BLOCK);
        // Unlabelled files could as well be one log, split by day, so they stay a plain table.
        boolean filePerRecording = files.size() > classes && !table.labels().isEmpty();
        if (blocks || (filePerRecording && areRecordings(table, files, Integer.MAX_VALUE))) {
            notes.add("Took each " + (blocks ? "block between empty lines or pauses" : "file")
                    + " for one recording; --signal instant takes each row for an example.");
            return noteShortRecording(split(table, blocks ? starts : files), notes);
        }
        return table;
    }

    /** A stray empty line splits a gesture in two, and the only sign of that is a recording that is too short. */
    private static Examples noteShortRecording(Examples examples, List<String> notes) {
        List<Examples.Recording> sorted = examples.recordings().stream()
                .sorted(Comparator.comparingInt(Examples.Recording::length))
                .toList();
        Examples.Recording shortest = sorted.get(0);
        int usual = sorted.get(sorted.size() / 2).length();
        if (2 * shortest.length() <= usual) {
            notes.add("The recording that starts at row " + (shortest.start() + 1) + " has only "
                    + Words.count(shortest.length(), "row") + ", where " + usual
                    + " is usual: look for a stray empty line, or a capture that was cut off.");
        }
        return examples;
    }

    /** Blocks are recordings if each has one label, and their median length could be that of a gesture. */
    private static boolean areRecordings(Examples table, List<Start> starts, int longest) {
        int[] lengths = new int[starts.size()];
        for (int i = 0; i < lengths.length; i++) {
            int first = starts.get(i).row();
            int end = i + 1 < lengths.length ? starts.get(i + 1).row() : table.rows();
            if (IntStream.range(first, end).anyMatch(row -> table.label(row) != table.label(first))) {
                return false;
            }
            lengths[i] = end - first;
        }
        int middle = IntStream.of(lengths).sorted().toArray()[lengths.length / 2];
        return middle >= SHORTEST_GESTURE && middle <= longest;
    }

    private static Examples split(Examples table, List<Start> starts) {
        return table.inRecordings(starts.stream().collect(Collectors.toMap(Start::row, Start::name)));
    }
}
