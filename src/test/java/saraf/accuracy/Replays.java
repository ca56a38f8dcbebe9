package saraf.accuracy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import saraf.cli.Ran;

/** The live path: a device is taught by replaying one table, and a second process decides on another. */
record Replays(Program saraf, Results results) {
    private static final List<String> GESTURES = List.of("alpha", "beta", "gamma");
    private static final String IDLE = "idle";
    private static final int REST_ROWS = 300;

    /** A caught gesture starts a little before its first movement. */
    private static final int LEAD_ROWS = 75;

    /** A device that has been taught. */
    private record Taught(Path config, Path state) {}

    void rows(Path set) throws IOException {
        Csv test = Csv.read(set.resolve("test.csv"));
        Csv decisions = decide(teach(set, 100, ""), test.drop("label"));
        results.atLeast("right, with unknown as wrong, %", decisions.percentSame("label", test), 97);
    }

    void windows(Path set) throws IOException {
        Taught device = teach(set, 104, "window = 208\nhop = 52");
        Csv test = Csv.read(set.resolve("test.csv")).drop("label");
        Csv predicted = saraf.predict(device.state.resolve("model.saraf"), saraf.write(test));
        results.atLeast("decisions equal to predict's, %", percentEqual(decide(device, test), predicted), 100);
    }

    private static double percentEqual(Csv one, Csv other) {
        long same = IntStream.range(0, Math.min(one.rows().size(), other.rows().size()))
                .filter(line -> Arrays.equals(one.rows().get(line), other.rows().get(line)))
                .count();
        return 100.0
                * same
                / Math.max(1, Math.max(one.rows().size(), other.rows().size()));
    }

    void gestures(Path set) throws IOException {
        Taught device = teach(set, 100, "signal = \"gesture\"");
        Csv test = Csv.read(set.resolve("test.csv"));
        List<Csv> moves =
                new ArrayList<>(test.without("label", IDLE).by("recording").values());
        Collections.shuffle(moves, new Random(1));
        List<Csv> idle = List.copyOf(test.by("label").get(IDLE).by("recording").values());
        Csv still = channels(Collections.min(idle, Comparator.comparingDouble(Replays::movement)));
        judge("simulated rest", stream(device, moves, (i, before, after) -> rest(before, after, new Random(i))));
        judge("recorded rest", stream(device, moves, (i, before, after) -> joined(still, still)));
        // Many of the recordings labelled idle hold a real movement, so this stream is not at rest between moves.
        Firings fidgeting = stream(
                device,
                moves,
                (i, before, after) ->
                        joined(channels(idle.get(2 * i % idle.size())), channels(idle.get((2 * i + 1) % idle.size()))));
        results.atLeast("fired once and right, fidgeting between, %", fidgeting.onceAndRight, 79);
        results.atMost("fired during fidgeting", fidgeting.between, 7);
        results.atLeast("decisions equal to predict --live's, %", fidgeting.asPredicted, 100);
    }

    private void judge(String name, Firings firings) {
        results.atLeast("fired once and right, " + name + " between, %", firings.onceAndRight, 88);
        results.atMost("fired during " + name, firings.between, 0);
    }

    private static List<String[]> joined(Csv first, Csv second) {
        return Stream.concat(first.rows().stream(), second.rows().stream()).toList();
    }

    private static double movement(Csv recording) {
        List<String[]> rows = channels(recording).rows();
        double sum = 0;
        for (int row = 1; row < rows.size(); row++) {
            for (int c = 0; c < rows.get(row).length; c++) {
                sum += Math.abs(Double.parseDouble(rows.get(row)[c]) - Double.parseDouble(rows.get(row - 1)[c]));
            }
        }
        return sum;
    }

    private record Firings(double onceAndRight, int between, double asPredicted) {}

    /** Makes the idle stretch that lies between two rows. */
    private interface Filler {
        List<String[]> between(int index, String[] before, String[] after);
    }

    private Firings stream(Taught device, List<Csv> moves, Filler filler) throws IOException {
        Csv stream = new Csv(channels(moves.get(0)).header(), new ArrayList<>());
        List<Integer> owners = new ArrayList<>(); // for each row, the move that a decision starting there is about
        for (int i = 0; i <= moves.size(); i++) {
            List<String[]> move = channels(moves.get(i % moves.size())).rows();
            String[] last =
                    i == 0 ? move.get(0) : stream.rows().get(stream.rows().size() - 1);
            stream.rows().addAll(filler.between(i, last, move.get(0)));
            int lead = i < moves.size() ? LEAD_ROWS : 0;
            owners.addAll(Collections.nCopies(stream.rows().size() - lead - owners.size(), -1));
            stream.rows().addAll(i < moves.size() ? move : List.of());
            owners.addAll(Collections.nCopies(stream.rows().size() - owners.size(), i));
        }
        Csv decisions = decide(device, stream);
        Csv fired = decisions.without("label", "").without("label", IDLE);
        List<String> labels = fired.column("label");
        List<Integer> about = fired.column("row").stream()
                .map(Integer::parseInt)
                .map(owners::get)
                .toList();
        double onceAndRight = IntStream.range(0, moves.size())
                .filter(i -> GESTURES.contains(label(moves.get(i))))
                .map(i -> Collections.frequency(about, i) == 1
                                && labels.get(about.indexOf(i)).equals(label(moves.get(i)))
                        ? 100
                        : 0)
                .average()
                .orElse(0);
        Csv predicted =
                Csv.parse(Ran.saraf("predict", device.state.resolve("model.saraf"), saraf.write(stream), "--live")
                        .succeeded());
        return new Firings(onceAndRight, Collections.frequency(about, -1), percentEqual(decisions, predicted));
    }

    /** The wand turns slowly from where one move left it to where the next starts, with the tremor of a hand. */
    private static List<String[]> rest(String[] before, String[] after, Random random) {
        List<String[]> rows = new ArrayList<>();
        for (int row = 0; row < REST_ROWS; row++) {
            String[] sample = new String[before.length];
            for (int c = 0; c < sample.length; c++) {
                boolean turning = c >= sample.length / 2;
                double from = Double.parseDouble(before[c]);
                double pose = from + (Double.parseDouble(after[c]) - from) * row / REST_ROWS;
                double value = turning ? random.nextGaussian() : pose + 0.05 * random.nextGaussian();
                sample[c] = String.format(Locale.ROOT, "%.2f", value);
            }
            rows.add(sample);
        }
        return rows;
    }

    private Taught teach(Path set, int rate, String settings) throws IOException {
        Path train = set.resolve("train.csv");
        Path config = Files.createTempFile(saraf.work(), "device", ".toml");
        Files.writeString(config, """
                name = "replay"
                rate = %d
                [[sensors]]
                type = "stream"
                channels = ["%s"]
                [learn]
                %s
                """.formatted(
                        rate, String.join("\", \"", channels(Csv.read(train)).header()), settings));
        Path state = Files.createTempDirectory(saraf.work(), "state");
        saraf.replay(config, state, train);
        return new Taught(config, state);
    }

    private Csv decide(Taught device, Csv rows) throws IOException {
        return saraf.replay(device.config, device.state, saraf.write(rows));
    }

    private static Csv channels(Csv table) {
        return table.drop("recording", "label");
    }

    private static String label(Csv recording) {
        return recording.column("label").get(0);
    }
}
