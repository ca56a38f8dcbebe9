package saraf.cli;

import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Command;
import saraf.learn.Decider;
import saraf.learn.Examples;
import saraf.learn.Settings;
import saraf.learn.Trainer;

/** {@code saraf bench}. */
@Command(name = "bench", description = "Time training and decisions on this machine, with made-up data.")
final class BenchCommand extends Subcommand {
    private static final long NANOS_A_JOB = 300_000_000;
    private static final int ROWS = 1000;
    private static final int EPOCHS = 50;
    private static final int FEWEST_RUNS = 6;

    @Override
    void run(PrintWriter out) {
        out.printf(
                "Java %s on %s, %d cores. The best of several runs, from readings to a model or a decision:%n",
                Runtime.version().feature(),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        Settings fixed = Settings.DEFAULT.with("encoding", "standard").with("epochs", String.valueOf(EPOCHS));
        Examples table = Workload.table(ROWS, 48, 6);
        step(out, "perceptron, 48-6", table, fixed.with("network", "perceptron"));
        step(out, "backprop, 48-32-6", table, fixed.with("hidden", "32"));
        step(out, "kohonen, 10x10 by 48", table, fixed.with("task", "cluster").with("grid", "10x10"));

        Examples gestures = Workload.gestures(20);
        print(
                out,
                "5 classes of 20 gestures",
                "retrain",
                best(() -> Trainer.train(gestures, Settings.DEFAULT)) / 1e6,
                "ms");
        Settings windows = Settings.DEFAULT
                .with("window", String.valueOf(Workload.GESTURE_SAMPLES))
                .with("hop", String.valueOf(Workload.GESTURE_SAMPLES));
        print(out, "window of 150 by 6", "decision", decide(gestures, windows) * Workload.GESTURE_SAMPLES / 1e3, "µs");
    }

    private void step(PrintWriter out, String name, Examples table, Settings settings) {
        print(out, name, "training step", best(() -> Trainer.train(table, settings)) / 1e3 / ROWS / EPOCHS, "µs");
        print(out, name, "decision", decide(table, settings) / 1e3, "µs");
    }

    /** Nanoseconds a row. */
    private double decide(Examples examples, Settings settings) {
        Decider decider = Trainer.train(examples, settings).model().decider();
        long[][] rows = Workload.rows(examples);
        Runnable all = () -> {
            for (long[] row : rows) {
                decider.push(row);
            }
        };
        return best(all) / rows.length;
    }

    /** The quickest run in nanoseconds, since the first ones are not yet compiled. */
    private double best(Runnable job) {
        long best = Long.MAX_VALUE;
        long spent = 0;
        for (int runs = 0; runs < FEWEST_RUNS || spent < NANOS_A_JOB; runs++) {
            long start = System.nanoTime();
            job.run();
            long took = System.nanoTime() - start;
            best = Math.min(best, took);
            spent += took;
        }
        return (double) best;
    }

    private static void print(PrintWriter out, String name, String job, double value, String unit) {
        out.println(String.format(Locale.ROOT, "  %-26s %-14s %9.2f %s", name, job, value, unit));
    }
}
