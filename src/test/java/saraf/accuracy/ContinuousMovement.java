package saraf.accuracy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import saraf.Decimals;
import saraf.cli.Ran;
import saraf.learn.Decider;
import saraf.learn.Model;
import saraf.store.ModelFile;

/** Finding gestures in {@code stream.csv}, where other movement surrounds them. {@code events.csv} says where they are. */
record ContinuousMovement(Program saraf, Results results) {
    private static final int RATE = 32;

    /** A firing may start this far before its event. */
    private static final int LEAD_ROWS = 48;

    private static final double PROMPT_SECONDS = 0.7;

    private record Event(int first, int last, String label) {}

    /** Teaches the classes named, or all if none is. */
    void measure(Path set, List<String> classes, double mostFalse) throws IOException {
        Csv train = Csv.read(set.resolve("train.csv"));
        List<String> taught = classes.isEmpty() ? List.copyOf(train.by("label").keySet()) : classes;
        Path model = saraf.train(saraf.write(train.only("label", taught)), "");
        Csv stream = Csv.read(set.resolve("stream.csv"));
        Csv fired = Csv.parse(Ran.saraf("predict", model, set.resolve("stream.csv"), "--live")
                        .succeeded())
                .without("label", "");
        List<String> labels = fired.column("label");
        List<String> starts = fired.column("row");
        List<Integer> moments = moments(ModelFile.load(model), stream.drop("time (s)"));
        List<Event> missed = new ArrayList<>();
        Csv.read(set.resolve("events.csv"))
                .only("label", taught)
                .rows()
                .forEach(row -> missed.add(new Event(Integer.parseInt(row[0]), Integer.parseInt(row[1]), row[2])));
        int events = missed.size();
        List<Double> delays = new ArrayList<>();
        for (int i = 0; i < labels.size(); i++) {
            int start = Integer.parseInt(starts.get(i));
            for (Event event : missed) {
                if (event.label.equals(labels.get(i)) && start >= event.first - LEAD_ROWS && start <= event.last) {
                    delays.add((double) (moments.get(i) - event.last) / RATE);
                    missed.remove(event);
                    break;
                }
            }
        }
        results.atLeast("found, %", 100.0 * delays.size() / events, 92);
        results.atMost(
                "false firings a minute",
                (labels.size() - delays.size()) * 60.0 * RATE / stream.rows().size(),
                mostFalse);
        results.atLeast(
                "fired within 0.7 s of the labelled end, % of found",
                100.0 * delays.stream().filter(delay -> delay <= PROMPT_SECONDS).count() / delays.size(), 90);
        results.report(
                "the longest delay, s",
                delays.stream().mapToDouble(delay -> delay).max().orElse(0));
    }

    /** The row at which each firing came, which {@code predict} does not print. */
    private static List<Integer> moments(Model model, Csv stream) {
        Decider decider = model.decider();
        List<Integer> moments = new ArrayList<>();
        List<String[]> rows = stream.rows();
        for (int row = 0; row <= rows.size(); row++) {
            boolean decided = row == rows.size()
                    ? decider.end()
                    : decider.push(Decimals.readings(Arrays.stream(rows.get(row))
                            .mapToDouble(Double::parseDouble)
                            .toArray()));
            if (decided && decider.known()) {
                moments.add(row);
            }
        }
        return moments;
    }
}
