package saraf.accuracy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** How often a window model of three activities and {@code other} starts a wrong class in everyday movement. */
record FalseTriggers(Program saraf, Results results) {
    private static final int RATE = 32;

    /** Rows this near an activity are its run-up, and are not counted as everyday movement. */
    private static final int MARGIN = RATE / 2;

    private static final List<List<String>> ACTIVITIES = List.of(
            List.of("cut", "chop", "stir"), List.of("book", "stir", "drink"), List.of("chop", "book", "water-plant"));

    /** {@code other} is taught from the pauses in the stream's first sixth. The rest of it is the test. */
    void everyday(Path set) throws IOException {
        Csv train = Csv.read(set.resolve("train.csv"));
        Csv test = Csv.read(set.resolve("test.csv"));
        List<String[]> stream = Csv.read(set.resolve("stream.csv")).rows();
        List<String[]> events = Csv.read(set.resolve("events.csv")).rows();
        int split = stream.size() / 6;
        double triggers = 0;
        double right = 0;
        for (List<String> taught : ACTIVITIES) {
            List<String[]> lessons = new ArrayList<>(only(train, taught).rows());
            lessons.addAll(outside(events, 0, stream, 0, split));
            Path model = saraf.train(saraf.write(new Csv(train.header(), lessons)), "--window 2s");
            List<String[]> own =
                    events.stream().filter(event -> taught.contains(event[2])).toList();
            List<String[]> everyday = outside(own, MARGIN, stream, split, stream.size());
            triggers += starts(saraf.predict(model, saraf.write(new Csv(train.header(), everyday))))
                    / (everyday.size() / 60.0 / RATE);
            right += Conversions.right(saraf.predict(model, saraf.write(only(test, taught))), test, "label");
        }
        results.atMost("wrong classes started a minute", triggers / ACTIVITIES.size(), 4);
        results.atLeast("the activities' windows right, with unknown as wrong, %", right / ACTIVITIES.size(), 95);
    }

    private static Csv only(Csv table, List<String> labels) {
        return new Csv(
                table.header(),
                table.rows().stream()
                        .filter(row -> labels.contains(row[row.length - 1]))
                        .toList());
    }

    /** The rows of a part of the stream that lie outside some events, with a recording for each unbroken run. */
    private static List<String[]> outside(List<String[]> events, int margin, List<String[]> stream, int from, int to) {
        boolean[] busy = new boolean[stream.size()];
        for (String[] event : events) {
            int end = Math.min(busy.length, Integer.parseInt(event[1]) + margin + 1);
            Arrays.fill(busy, Math.max(0, Integer.parseInt(event[0]) - margin), end, true);
        }
        List<String[]> rows = new ArrayList<>();
        int start = from;
        for (int row = from; row < to; row++) {
            if (busy[row]) {
                start = row + 1;
            } else {
                rows.add(Stream.of(List.of("from" + start), List.of(stream.get(row)), List.of("other"))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
            }
        }
        return rows;
    }

    /** The decisions for an activity that the window before did not give. */
    private static int starts(Csv decisions) {
        int starts = 0;
        for (Csv recording : decisions.by("recording").values()) {
            String last = "";
            for (String label : recording.column("label")) {
                starts += label.isEmpty() || label.equals("other") || label.equals(last) ? 0 : 1;
                last = label;
            }
        }
        return starts;
    }
}
