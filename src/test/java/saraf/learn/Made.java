package saraf.learn;

import static saraf.Decimals.readings;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import saraf.fixed.Reading;
import saraf.learn.model.Signal;

/** Made-up readings of an accelerometer and a gyroscope, at 100 samples a second. */
public final class Made {
    public static final List<String> CHANNELS = List.of("ax", "ay", "az", "gx", "gy", "gz");
    public static final List<String> NAMES = List.of("a", "b", "c");

    private final Random random;

    public Made(long seed) {
        random = new Random(seed);
    }

    /** Settings written as "name value name value". */
    public static Settings settings(String words) {
        Settings settings = Settings.DEFAULT;
        String[] parts = words.split(" ");
        for (int i = 0; i + 1 < parts.length; i += 2) {
            settings = settings.with(parts[i], parts[i + 1]);
        }
        return settings;
    }

    /** The label of each decision on a recording, with "?" for unknown. */
    public static List<String> decide(Model model, Decider decider, List<long[]> rows) {
        List<String> labels = new ArrayList<>();
        for (int row = 0; row <= rows.size(); row++) {
            if (row < rows.size() ? decider.push(rows.get(row)) : decider.end()) {
                labels.add(decider.known() ? model.labels().get(decider.best()) : "?");
            }
        }
        return labels;
    }

    /** Three classes of a kind of signal. */
    public Examples examples(Signal signal) {
        Examples.Builder examples = Examples.builder(CHANNELS).rate(Reading.of(100));
        for (int i = 0; i < (signal == Signal.GESTURE ? 15 : 3); i++) {
            String label = NAMES.get(i % 3);
            examples.recording("take " + i);
            recording(signal, i % 3).forEach(row -> examples.add(label, row));
        }
        return examples.build();
    }

    public List<long[]> recording(Signal signal, int kind) {
        return switch (signal) {
            case GESTURE -> gesture(kind, 0.8 + 0.4 * random.nextDouble());
            case WINDOW -> hum(7 * (kind + 1), 1000);
            default -> pose(90 * kind, 60);
        };
    }

    /** At rest, turned by some degrees about the x axis. */
    public List<long[]> pose(double degrees, int rows) {
        double angle = Math.toRadians(degrees);
        return IntStream.range(0, rows)
                .mapToObj(row -> noisy(0, Math.sin(angle), Math.cos(angle), 0, 0, 0))
                .toList();
    }

    public List<long[]> hum(double hertz, int rows) {
        return IntStream.range(0, rows)
                .mapToObj(row -> noisy(0.05 * Math.sin(2 * Math.PI * hertz * row / 100), 0, 1, 0, 0, 0))
                .toList();
    }

    /** Half a second of rest on each side of a swing. Kind 3 is a rattle, unlike the others. */
    public List<long[]> gesture(int kind, double seconds) {
        List<long[]> rows = new ArrayList<>(pose(0, 50));
        double size = 0.8 + 0.4 * random.nextDouble();
        for (double t = 0; t < 1; t += 0.01 / seconds) {
            double swing = size * Math.sin(Math.PI * t) * Math.sin(2 * Math.PI * t * (kind == 3 ? 9 : kind + 1));
            rows.add(noisy(
                    kind == 0 ? swing : 0, kind == 1 ? swing : 0, 1 + (kind >= 2 ? swing : 0), 100 * swing, 0, 0));
        }
        rows.addAll(pose(0, 50));
        return rows;
    }

    private long[] noisy(double... values) {
        for (int c = 0; c < values.length; c++) {
            values[c] += random.nextGaussian() * (c < 3 ? 0.004 : 0.1);
        }
        return readings(values);
    }
}
