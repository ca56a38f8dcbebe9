package saraf.accuracy;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import saraf.data.Wav;
import saraf.signal.sound.MelBands;

/**
 * A device that listens through the real audio library. Three words are taught from files. It then hears their test
 * recordings, with pauses and steady noise 20 dB below them, and after those the everyday sounds.
 */
record LiveWords(Program saraf, Results results) {
    private static final int RATE = 16_000;
    private static final int TAUGHT = 3;
    private static final double WORD_LEVEL = 0.03;

    // A sound's first row is a little before it starts.
    private static final double LEAD_SECONDS = 0.4;

    private static final int PATIENCE_SECONDS = 180;
    private static final String ALSA = """
            pcm.!default { type file; slave.pcm "null"; file "/dev/null"; infile "%s"; format "raw" }
            pcm.null { type null }
            """;

    private record Firing(double seconds, String label) {}

    void measure(Path set) throws IOException {
        Wav background =
                Wav.joined(Sounds.files(set.resolveSibling("everyday-sounds").resolve("test")).stream()
                        .map(file -> Wav.read(file, RATE))
                        .toList());
        List<Path> speakers = Sounds.list(set);
        Sounds.Tally once = new Sounds.Tally();
        long wrong = 0;
        for (int i = 0; i < speakers.size(); i++) {
            // Each speaker has other words.
            List<Path> words = new ArrayList<>(Sounds.list(speakers.get(i).resolve("train")));
            Collections.rotate(words, -TAUGHT * i);
            wrong += listen(words.subList(0, TAUGHT), background, once);
        }
        results.atLeast("words that fire once and rightly, %", once.percent(), 90);
        results.atMost(
                "false firings a minute in everyday sounds", wrong / (speakers.size() * background.seconds() / 60), 1);
    }

    /** Counts the words, and gives the firings in the background. */
    private long listen(List<Path> taught, Wav background, Sounds.Tally once) throws IOException {
        List<Path> said = new ArrayList<>();
        for (Path word : taught) {
            said.addAll(Sounds.files(word.getParent().resolveSibling("test").resolve(word.getFileName())));
        }
        Random random = new Random(1);
        Collections.shuffle(said, random);
        List<Wav> parts = new ArrayList<>(List.of(Wav.silence(RATE, 1)));
        double[] starts = new double[said.size() + 1];
        starts[0] = 1;
        for (int i = 0; i < said.size(); i++) {
            Wav word = Wav.read(said.get(i), RATE);
            Wav pause = Wav.silence(RATE, 0.5 + random.nextDouble());
            parts.addAll(List.of(word.times(WORD_LEVEL / word.level()), pause));
            starts[i + 1] = starts[i] + word.seconds() + pause.seconds();
        }
        Wav speech = Wav.joined(parts).noisy(WORD_LEVEL / 10, random);
        List<Firing> firings = hear(Sounds.train(saraf, taught), Wav.joined(List.of(speech, background)));
        for (int i = 0; i < said.size(); i++) {
            once.count(between(firings, starts[i], starts[i + 1]).equals(List.of(Sounds.word(said.get(i)))));
        }
        return between(firings, speech.seconds(), Double.MAX_VALUE).size();
    }

    private static List<String> between(List<Firing> firings, double from, double to) {
        return firings.stream()
                .filter(firing -> firing.seconds + LEAD_SECONDS >= from && firing.seconds + LEAD_SECONDS < to)
                .map(Firing::label)
                .toList();
    }

    private List<Firing> hear(Path model, Wav audio) throws IOException {
        // The library gives silence for ever after its file, so a beep marks the end.
        Wav marked =
                Wav.joined(List.of(audio, Wav.silence(RATE, 4), Wav.tone(RATE, 1000, 0.5, 0.2), Wav.silence(RATE, 1)));
        Csv decisions = decide(model, marked, audio.seconds() + 3);
        List<String> rows = decisions.column("row");
        List<String> labels = decisions.column("label");
        return IntStream.range(0, rows.size())
                .mapToObj(i -> new Firing(Double.parseDouble(rows.get(i)) / MelBands.FRAMES_A_SECOND, labels.get(i)))
                .filter(firing -> !firing.label.isEmpty() && firing.seconds < audio.seconds())
                .toList();
    }

    /** A device with a model, whose default microphone gives the raw samples in a file. It prints its decisions. */
    static ProcessBuilder device(List<String> program, Path work, Path model, Path raw) throws IOException {
        Path state = Files.createTempDirectory(work, "state");
        Files.copy(model, state.resolve("model.saraf"));
        Path config = Files.writeString(work.resolve("listen.toml"), "[[sensors]]\ntype = 'microphone'\n");
        Path alsa = Files.writeString(work.resolve("alsa.conf"), ALSA.formatted(raw.toAbsolutePath()));
        ProcessBuilder device = new ProcessBuilder(new ArrayList<>(program));
        device.command().addAll(List.of("run", config.toString(), "--state", state.toString(), "--decisions", "-"));
        device.environment().put("ALSA_CONFIG_PATH", alsa.toString());
        return device.redirectError(work.resolve("log").toFile());
    }

    /** Runs such a device until it has decided on something after so many seconds. */
    private Csv decide(Path model, Wav audio, double seconds) throws IOException {
        Path raw = Files.write(saraf.work().resolve("in.raw"), audio.raw());
        Process run = device(Program.command(), saraf.work(), model, raw).start();
        CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS).execute(run::destroy);
        try (BufferedReader lines = run.inputReader()) {
            String header = lines.readLine();
            StringBuilder table = new StringBuilder(header + "\n");
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                table.append(line).append('\n');
                String row = Csv.parse(header + "\n" + line).column("row").get(0);
                if (Double.parseDouble(row) / MelBands.FRAMES_A_SECOND > seconds) {
                    return Csv.parse(table.toString());
                }
            }
            throw new IOException("the device did not hear the end: "
                    + Files.readString(saraf.work().resolve("log")));
        } finally {
            run.destroy();
            run.onExit().join();
        }
    }
}
