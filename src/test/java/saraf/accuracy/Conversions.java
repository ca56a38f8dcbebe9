package saraf.accuracy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import saraf.cli.Ran;

/** Measures models on data at other rates, in other units, and on the wrong scale. */
record Conversions(Program saraf, Results results) {
    private static final double GRAVITY = 9.80665;
    private static final List<String> ACCELERATIONS = List.of("ax", "ay", "az");
    private static final List<String> TURNS = List.of("gx", "gy", "gz");

    void gestureRates(Path set) throws IOException {
        Path model = saraf.train(set.resolve("train.csv"), "--rate 100");
        Csv test = Csv.read(set.resolve("test.csv"));
        Csv half = decide(model, each(test, Conversions::halved), "--rate 50");
        results.atLeast("accuracy at 50 Hz, %", right(half, test, "best"), 93);
        results.report("the same with unknown as wrong, %", right(half, test, "label"));
        Csv twice = decide(model, each(test, Conversions::doubled), "--rate 200");
        results.atLeast("accuracy at 200 Hz, %", right(twice, test, "best"), 93);
    }

    void windowRates(Path set) throws IOException {
        Path model = saraf.train(set.resolve("train.csv"), "--rate 104 --window 2s");
        Csv test = Csv.read(set.resolve("test.csv"));
        Csv half = decide(model, each(test, Conversions::halved), "--rate 52");
        results.atLeast("right at 52 Hz, with unknown as wrong, %", right(half, test, "label"), 95);
        Csv phone = decide(model, asFromAPhone(test, 104), "");
        results.atLeast("the same with jitter and hiccups, %", right(phone, test, "label"), 95);
        int windows = decide(model, test, "").rows().size();
        results.atLeast("windows left by the hiccups, %", 100.0 * phone.rows().size() / windows, 95);
    }

    void units(Path set) throws IOException {
        Csv test = Csv.read(set.resolve("test.csv"));
        Csv train = Csv.read(set.resolve("train.csv"));
        Path model = saraf.train(saraf.write(stating(train, "m/s²", "°/s")), "");
        Csv inG = scaled(test, ACCELERATIONS, 1 / GRAVITY);
        Csv stated = decide(model, stating(scaled(inG, TURNS, Math.PI / 180), "g", "rad/s"), "");
        results.atLeast("same decisions in g and rad/s, %", stated.percentSame("label", decide(model, test, "")), 99);
        Ran unstated = Ran.saraf("predict", model, saraf.write(inG));
        List<String> labels = Csv.parse(unstated.succeeded()).column("label");
        results.atLeast(
                "called unknown in g, not stated, %",
                100.0 * labels.stream().filter(String::isEmpty).count() / labels.size(), 99);
        long reasons =
                unstated.err().lines().filter(line -> line.contains("scale")).count();
        results.atLeast("said why exactly once", reasons == 1 ? 1 : 0, 1);
    }

    /** The test recordings are joined into one stream for each class, with nothing to say where any starts. */
    void steadyStates(Path set) throws IOException {
        Path model = saraf.train(set.resolve("train.csv"), "");
        double right = 0;
        List<Csv> classes =
                List.copyOf(Csv.read(set.resolve("test.csv")).by("label").values());
        for (Csv own : classes) {
            List<String> labels =
                    decide(model, own.drop("recording", "label"), "--live").column("label");
            right += 100.0
                    * labels.stream().filter(own.column("label").get(0)::equals).count()
                    / Math.max(1, labels.size());
        }
        results.atLeast("right on a stream, with unknown as wrong, %", right / classes.size(), 90);
    }

    private Csv decide(Path model, Csv table, String options) throws IOException {
        return Csv.parse(
                Ran.saraf("predict", model, saraf.write(table), options).succeeded());
    }

    /** The percentage of decisions in which a column names their recording's class. */
    static double right(Csv decisions, Csv truth, String column) {
        long right = 0;
        for (Csv recording : truth.by("recording").values()) {
            Csv own =
                    decisions.by("recording").get(recording.column("recording").get(0));
            String label = recording.column("label").get(0);
            right += own == null
                    ? 0
                    : own.column(column).stream().filter(label::equals).count();
        }
        return 100.0 * right / decisions.rows().size();
    }

    private static Csv each(Csv table, UnaryOperator<List<String[]>> change) {
        return new Csv(
                table.header(),
                table.by("recording").values().stream()
                        .flatMap(recording -> change.apply(recording.rows()).stream())
                        .toList());
    }

    private static List<String[]> halved(List<String[]> rows) {
        return IntStream.range(0, rows.size() / 2)
                .mapToObj(row -> rows.get(2 * row))
                .toList();
    }

    private static List<String[]> doubled(List<String[]> rows) {
        return IntStream.range(0, 2 * rows.size())
                .mapToObj(row -> at(rows, row / 2.0))
                .toList();
    }

    /** A row between two others, whose first and last cells are the recording and the label. */
    private static String[] at(List<String[]> rows, double place) {
        String[] row = rows.get((int) place).clone();
        String[] next = rows.get(Math.min(rows.size() - 1, (int) place + 1));
        double share = place % 1;
        for (int c = 1; c < row.length - 1; c++) {
            row[c] = text(Double.parseDouble(row[c]) * (1 - share) + Double.parseDouble(next[c]) * share);
        }
        return row;
    }

    /** Each sample is taken up to 30% of a period late, and about once a second five are lost. */
    private static Csv asFromAPhone(Csv table, int rate) {
        Random random = new Random(1);
        List<String> header = new ArrayList<>(table.header());
        header.add("time (s)");
        return each(new Csv(header, table.rows()), rows -> {
            List<String[]> uneven = new ArrayList<>();
            for (int row = 0; row < rows.size(); row += random.nextInt(rate) == 0 ? 6 : 1) {
                double place = row + 0.3 * random.nextDouble();
                List<String> cells = new ArrayList<>(List.of(at(rows, place)));
                cells.add(text(place / rate));
                uneven.add(cells.toArray(String[]::new));
            }
            return uneven;
        });
    }

    private static Csv scaled(Csv table, List<String> columns, double factor) {
        List<String[]> rows = table.rows().stream().map(String[]::clone).toList();
        for (String column : columns) {
            int c = table.header().indexOf(column);
            rows.forEach(row -> row[c] = text(Double.parseDouble(row[c]) * factor));
        }
        return new Csv(table.header(), rows);
    }

    private static Csv stating(Csv table, String acceleration, String turn) {
        return new Csv(
                table.header().stream()
                        .map(name -> ACCELERATIONS.contains(name) ? name + " (" + acceleration + ")" : name)
                        .map(name -> TURNS.contains(name) ? name + " (" + turn + ")" : name)
                        .toList(),
                table.rows());
    }

    private static String text(double number) {
        return String.format(Locale.ROOT, "%.6f", number);
    }
}
