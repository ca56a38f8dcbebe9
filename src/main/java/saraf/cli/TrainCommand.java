package saraf.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import saraf.Mistake;
import saraf.Words;
import saraf.cli.report.ModelText;
import saraf.cli.report.StepPrinter;
import saraf.cli.terminal.Keyboard;
import saraf.cli.terminal.ProgressBar;
import saraf.data.Dataset;
import saraf.data.ReadOptions;
import saraf.data.ReadOptions.Labels;
import saraf.device.state.ModelExamples;
import saraf.fixed.SampleRate;
import saraf.learn.Examples;
import saraf.learn.Settings;
import saraf.learn.TextbookTable;
import saraf.learn.Trainer;
import saraf.learn.Training;
import saraf.learn.model.NetworkKind;
import saraf.learn.model.Signal;
import saraf.learn.model.Task;
import saraf.store.ModelFile;
import saraf.store.SafeFile;
import saraf.tutorial.LayerTables;
import saraf.tutorial.TracedPasses;
import saraf.tutorial.Tracer;
import saraf.tutorial.Tutorial;

/** {@code saraf train}. */
@Command(
        name = "train",
        description = "Learn a model from tables or recordings.",
        sortOptions = false,
        customSynopsis = "saraf train DATA... -o MODEL [options]")
final class TrainCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "DATA", description = "Files or folders, or - for standard input.")
    private List<Path> paths = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            description = "The file to write, which is replaced only by a whole model.")
    private @Nullable Path output;

    @Mixin
    private final DataOptions data = new DataOptions();

    @Option(
            names = "--channels",
            paramLabel = "COLUMN",
            split = ",",
            description = "The inputs; all numbers by default.")
    private @Nullable List<String> channels;

    @Option(
            names = "--targets",
            paramLabel = "COLUMN",
            split = ",",
            description = "Numeric outputs, in place of a label.")
    private @Nullable List<String> targets;

    @Mixin
    final SettingOptions settingOptions = new SettingOptions();

    @Option(names = "--trace", description = "As --textbook, and print the steps. It needs no -o.")
    private boolean trace;

    @Option(
            names = "--trace-passes",
            paramLabel = "LIST",
            description = "As --trace, for these passes: all, or such as 1-3,last.")
    private @Nullable String tracedPasses;

    @Option(names = "--no-examples", description = "Leave the examples out of the model's file.")
    private boolean noExamples;

    @Override
    void run(PrintWriter out) throws IOException {
        Settings given = SettingOptions.given(line().getParseResult());
        trace |= tracedPasses != null;
        Settings settings = trace ? given.with("textbook", "true") : given;
        checkOutput();
        Dataset dataset = DataOptions.read(paths, readOptions(settings));
        Training training = settings.textbook() ? exercise(dataset, settings, out) : learn(dataset, settings, out);
        training.summary().forEach(out::println);
        training.advice().forEach(out::println);
        if (output != null) {
            byte[] examples = noExamples || settings.textbook()
                    ? new byte[0]
                    : ModelExamples.of(training.model(), dataset.examples(), paths);
            SafeFile.write(output, ModelFile.bytes(training.model(), examples));
            if (examples.length > 0) {
                out.println(
                        "The file carries examples, so that a device can learn more. --no-examples leaves them out.");
            }
            out.println("Saved " + output + ".");
        }
    }

    /** Before the work, so that a slip costs neither minutes nor the user's data. */
    private void checkOutput() throws IOException {
        if (output == null) {
            if (!trace) {
                throw new Mistake("the model needs a name: add -o model.saraf");
            }
            return;
        }
        OutputFile.requireFolder(output);
        if (!Files.exists(output)) {
            return;
        }
        boolean precious =
                !Files.isRegularFile(output) || output.toString().matches("(?i).*\\.(csv|tsv|txt|json|toml)");
        for (Path path : paths) {
            precious |= Files.exists(path) && Files.isSameFile(path, output);
        }
        if (precious) {
            throw new Mistake(output + " is not a model, and would be lost: choose another name, such as model.saraf");
        }
    }

    private ReadOptions readOptions(Settings settings) {
        // A lone table without a label is no class of its own, but may have targets that TextbookTable can find.
        boolean oneTable = paths.size() == 1 && !Files.isDirectory(paths.get(0));
        boolean optional = settings.textbook() && (oneTable || settings.network() == NetworkKind.KOHONEN);
        return data.options()
                .labels(settings.task() != Task.CLASSIFY ? Labels.IGNORED : optional ? Labels.OPTIONAL : Labels.NEEDED)
                .signal(settings.textbook() ? Signal.INSTANT : settings.signal())
                .channels(channels == null ? List.of() : channels)
                .targets(targets == null ? List.of() : targets);
    }

    private Training learn(Dataset dataset, Settings settings, PrintWriter out) {
        Examples examples = dataset.examples();
        out.println(describe(examples));
        dataset.notes().forEach(out::println);
        if (!Keyboard.present()) {
            return Trainer.train(examples, settings);
        }
        try (ProgressBar bar =
                new ProgressBar(line().getErr(), Duration.ofMillis(500).toNanos())) {
            return Trainer.train(examples, settings, bar);
        }
    }

    /** Follows the textbook's rule, and prints the weights that it ends with. */
    private Training exercise(Dataset dataset, Settings settings, PrintWriter out) {
        TextbookTable table = TextbookTable.of(dataset.examples(), settings);
        out.println(describe(table.examples()));
        dataset.notes().forEach(out::println);
        table.notes().forEach(out::println);
        Training training = trace ? trace(table.examples(), settings, out) : Trainer.train(table.examples(), settings);
        out.println("The weights at the end. " + Tutorial.LAST_DIGIT);
        ModelText.printNetwork(training.model(), out);
        out.println();
        return training;
    }

    private Training trace(Examples examples, Settings settings, PrintWriter out) {
        TracedPasses usual =
                settings.network() == NetworkKind.BACKPROP ? TracedPasses.FIRST_AND_LAST : TracedPasses.ALL_IF_FEW;
        out.println();
        StepPrinter printer = new StepPrinter(out);
        Tracer tracer = new Tracer(
                printer,
                new LayerTables(examples.channels(), examples.targets(), settings.biased()),
                tracedPasses == null ? usual : TracedPasses.parse(tracedPasses));
        try {
            Training training = Trainer.trace(examples, settings, tracer);
            tracer.plot();
            return training;
        } finally {
            printer.finish();
        }
    }

    private static String describe(Examples examples) {
        int recordings = examples.recordings().size();
        return "Read " + Words.count(examples.rows(), "row")
                + (recordings == 0 ? "" : " in " + Words.count(recordings, "recording"))
                + (examples.rate() == 0 ? "" : ", at " + new SampleRate(examples.rate()) + " a second")
                + ". Inputs: " + Words.list(examples.channels()) + ".";
    }
}
