package saraf.accuracy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Gestures that come one to a recording: learnt from few examples, and told from gestures that were never taught. */
record Gestures(Program saraf, Results results) {
    private static final int DRAWS = 5;
    private static final int DRAWN = 5;

    void fiveAClass(Path set, double target) throws IOException {
        Csv train = Csv.read(set.resolve("train.csv"));
        double mean = 0;
        for (int draw = 1; draw <= DRAWS; draw++) {
            Random random = new Random(draw);
            List<String[]> drawn = new ArrayList<>();
            for (Csv ofClass : train.by("label").values()) {
                List<Csv> recordings = new ArrayList<>(ofClass.by("recording").values());
                Collections.shuffle(recordings, random);
                recordings.subList(0, DRAWN).forEach(recording -> drawn.addAll(recording.rows()));
            }
            Path model = saraf.train(saraf.write(new Csv(train.header(), drawn)), "");
            mean += ((Number) saraf.test(model, set.resolve("test.csv")).get("accuracy")).doubleValue() / DRAWS;
        }
        results.atLeast("accuracy, mean of five draws, %", 100 * mean, target);
    }

    /** Leaves out each of the classes in turn, and learns the rest of them from their first {@code most} recordings. */
    void untaught(Path set, List<String> classes, int most, double unknownTarget, double rightTarget)
            throws IOException {
        Csv train = Csv.read(set.resolve("train.csv")).only("label", classes);
        Csv few = new Csv(train.header(), new ArrayList<>());
        train.by("label").values().stream()
                .flatMap(ofClass -> ofClass.by("recording").values().stream().limit(most))
                .forEach(recording -> few.rows().addAll(recording.rows()));
        Csv test = Csv.read(set.resolve("test.csv")).only("label", classes);
        List<String> truth = test.by("recording").values().stream()
                .map(recording -> recording.column("label").get(0))
                .toList();
        Path asked = saraf.write(test.drop("label"));
        long unknown = 0;
        long right = 0;
        for (String left : classes) {
            Path model = saraf.train(saraf.write(few.without("label", left)), "");
            List<String> said = saraf.predict(model, asked).column("label");
            unknown += IntStream.range(0, truth.size())
                    .filter(i -> truth.get(i).equals(left) && said.get(i).isEmpty())
                    .count();
            right += IntStream.range(0, truth.size())
                    .filter(i -> truth.get(i).equals(said.get(i)))
                    .count();
        }
        results.atLeast("its gestures called unknown, %", 100.0 * unknown / truth.size(), unknownTarget);
        results.atLeast(
                "the others' right, with unknown as wrong, %",
                100.0 * right / truth.size() / (classes.size() - 1), rightTarget);
    }
}
