package saraf.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import saraf.Mistake;
import saraf.Words;
import saraf.cli.predict.PipeReplies;
import saraf.cli.predict.Predictions;
import saraf.data.ReadOptions;
import saraf.data.Rows;
import saraf.learn.Model;
import saraf.learn.model.NetworkKind;
import saraf.learn.model.Signal;
import saraf.store.ModelFile;

/** {@code saraf predict}. */
@Command(
        name = "predict",
        description = "Decide on each row, window or gesture, and write CSV.",
        customSynopsis = "saraf predict MODEL DATA...|- [options]")
final class PredictCommand extends Subcommand {
    private static final int BUFFER_CHARACTERS = 64 * 1024;

    /** A script that never reads standard error would hang once that pipe was full. */
    private static final int BAD_LINES_TOLD = 10;

    @Parameters(index = "0", paramLabel = "MODEL", description = "A file that train or a device wrote.")
    private Path modelFile = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "DATA",
            description = "Files or folders, or - for standard input.")
    private List<Path> paths = List.of();

    @Option(
            names = "--keep",
            paramLabel = "COLUMN",
            split = ",",
            description = "Columns to pass through, such as a time or a label.")
    private @Nullable List<String> kept;

    @Option(names = "--trace", description = "Print the sums that lead to each answer, in place of CSV.")
    private boolean trace;

    @Option(names = "--reverse", description = "Read a BAM's targets, and recall its inputs.")
    private boolean reverse;

    @Option(names = "--live", description = "Find gestures in an uncut stream, as a device does.")
    private boolean live;

    @Option(names = "--every-line", description = "On a pipe, also reply to lines that end no window or gesture.")
    private boolean everyLine;

    @Mixin
    private final DataOptions data = new DataOptions();

    private long badLines;

    @Override
    void run(PrintWriter out) throws IOException {
        Predictions.Request request = request(ModelFile.load(modelFile));
        Writer buffer = new BufferedWriter(out, BUFFER_CHARACTERS);
        try {
            predict(request, buffer, out::checkError);
        } catch (Mistake mistake) {
            // Once nobody reads the answers the input is cut off, perhaps within a line.
            if (!out.checkError()) {
                throw mistake;
            }
        } finally {
            buffer.flush();
        }
    }

    private Predictions.Request request(Model model) {
        if (reverse && (model.network() != NetworkKind.BAM || model.targets().isEmpty())) {
            throw new Mistake("--reverse needs a BAM with targets: train with --network bam --targets COLUMNS");
        }
        if (trace && (kept != null || everyLine)) {
            throw new Mistake("--trace writes no CSV: leave out --keep and --every-line");
        }
        if (everyLine && !DataOptions.isStandardInput(paths)) {
            throw new Mistake("--every-line is for a pipe: give - as the data");
        }
        return new Predictions.Request(model, kept == null ? List.of() : kept, live, reverse);
    }

    private void predict(Predictions.Request request, Writer buffer, BooleanSupplier unread) throws IOException {
        Model model = request.model();
        ReadOptions options = data.options(model)
                .labels(ReadOptions.Labels.OPTIONAL)
                .channels(request.inputs())
                .units(reverse ? List.of() : model.units())
                .keep(request.kept());
        PipeReplies pipe = new PipeReplies(System.in, buffer, unread);
        Predictions predictions = new Predictions(request, buffer, pipe, unread);
        if (DataOptions.isStandardInput(paths) && !trace) {
            predictions.greet(everyLine || model.signal() == Signal.INSTANT);
            options.onBadRow(this::tell);
        }
        try (Rows rows =
                DataOptions.isStandardInput(paths) ? pipe.open(options, this::tell) : Rows.open(paths, options)) {
            if (trace) {
                predictions.trace(rows);
            } else {
                predictions.write(rows, line().getErr()::println);
            }
            buffer.flush();
            if (!unread.getAsBoolean()) {
                rows.notes().forEach(line().getErr()::println);
            }
        }
        if (badLines > 0 && !data.skipsBadRows()) {
            throw new Mistake(Words.count(badLines, "line") + " could not be read. Mend what sends them, or accept"
                    + " such lines with --skip-bad-rows");
        }
    }

    private void tell(String problem) {
        if (badLines++ < BAD_LINES_TOLD && !line().getOut().checkError()) {
            line().getErr().println("saraf: " + problem);
        }
    }
}
