package saraf.accuracy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The measures on words and everyday sounds. A set has a folder of WAV files for each class. */
record Sounds(Program saraf, Results results) {
    /** {@code set} has a folder for each speaker. */
    void words(Path set) throws IOException {
        List<Path> speakers = list(set);
        double right = 0;
        double unknown = 0;
        for (Path speaker : speakers) {
            Map<String, Object> score = saraf.test(saraf.train(speaker.resolve("train"), ""), speaker.resolve("test"));
            right += percent(score, "accuracy") / speakers.size();
            unknown += percent(score, "unknown") / speakers.size();
        }
        results.atLeast("accuracy, mean of the speakers, %", right, 95);
        results.report("called unknown, %", unknown);
    }

    void wordLeftOut(Path set) throws IOException {
        Tally rejected = new Tally();
        Tally right = new Tally();
        for (Path speaker : list(set)) {
            List<Path> words = list(speaker.resolve("train"));
            for (Path left : words) {
                Path model = train(
                        saraf, words.stream().filter(word -> !word.equals(left)).toList());
                // Decisions come in the order of the files.
                Iterator<String> decisions = saraf.predict(model, speaker.resolve("test"))
                        .column("label")
                        .iterator();
                for (Path file : files(speaker.resolve("test"))) {
                    String said = decisions.next();
                    if (word(file).equals(left.getFileName().toString())) {
                        rejected.count(said.isEmpty());
                    } else {
                        right.count(said.equals(word(file)));
                    }
                }
            }
        }
        results.atLeast("its recordings called unknown, %", rejected.percent(), 80);
        results.atLeast("the others right, with unknown as wrong, %", right.percent(), 85);
    }

    void clips(Path set) throws IOException {
        Map<String, Object> score = saraf.test(saraf.train(set.resolve("train"), ""), set.resolve("test"));
        results.atLeast("accuracy, %", percent(score, "accuracy"), 88);
        results.report("called unknown, %", percent(score, "unknown"));
    }

    static Path train(Program saraf, List<Path> folders) throws IOException {
        return saraf.train(
                folders.get(0), folders.stream().skip(1).map(Path::toString).collect(Collectors.joining(" ")));
    }

    /** The folders in a folder, in order. */
    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(Files::isDirectory).sorted().toList();
        }
    }

    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    static String word(Path file) {
        return file.getParent().getFileName().toString();
    }

    private static double percent(Map<String, Object> score, String name) {
        return 100 * ((Number) score.get(name)).doubleValue();
    }

    /** How often something held. */
    static final class Tally {
        private int held;
        private int all;

        void count(boolean holds) {
            held += holds ? 1 : 0;
            all++;
        }

        double percent() {
            return 100.0 * held / all;
        }
    }
}
