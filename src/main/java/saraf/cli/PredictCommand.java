package saraf.cli;

import java.io.BufferedWriter;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import saraf.Mistake;
import saraf.data.DecisionsCsv;
import saraf.data.ReadOptions;
import saraf.data.Rows;
import saraf.data.TableWriter;
import saraf.evaluation.TableDecider;
import saraf.learn.Decider;
import saraf.learn.Model;
import saraf.learn.model.NetworkKind;
import saraf.store.ModelFile;

/** {@code saraf predict}. */
@Command(
        name = "predict",
        description = "Decide on each row, window or gesture, and write CSV.",
        customSynopsis = "saraf predict MODEL DATA...|- [options]")
final class PredictCommand extends Subcommand {
    /** How often to see whether anyone is still reading the output. */
    private static final int ROWS_TO_CHECK = 8192;

    private static final int BUFFER_CHARACTERS = 64 * 1024;

    @Parameters(index = "0", paramLabel = "MODEL", description = "A file that train or a device wrote.")
    private Path modelFile = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "DATA",
            description = "Files or folders, or - for standard input.")
    private List<Path> paths = List.of();

    @Option(names = "--reverse", description = "Read a BAM's targets, and recall its inputs.")
    private boolean reverse;

    @Option(names = "--live", description = "Find gestures in an uncut stream, as a device does.")
    private boolean live;

    @Mixin
    private final DataOptions data = new DataOptions();

    @Override
    void run(PrintWriter out) throws IOException {
        Model model = ModelFile.load(modelFile);
        if (reverse && (model.network() != NetworkKind.BAM || model.targets().isEmpty())) {
            throw new Mistake("--reverse needs a BAM with targets: train with --network bam --targets COLUMNS");
        }
        ReadOptions options = data.options(model)
                .labels(ReadOptions.Labels.OPTIONAL)
                .channels(reverse ? model.targets() : model.channels())
                .units(reverse ? List.of() : model.units());
        Writer buffer = new BufferedWriter(out, BUFFER_CHARACTERS);
        try (Rows rows = DataOptions.open(paths, flushing(System.in, buffer, out), options)) {
            if (model.targets().isEmpty()) {
                writeDecisions(model, rows, new DecisionsCsv(buffer), out);
            } else {
                writeOutputs(model, rows, buffer, out);
            }
            buffer.flush();
            rows.notes().forEach(line().getErr()::println);
        } finally {
            buffer.flush();
        }
    }

    private void writeDecisions(Model model, Rows rows, DecisionsCsv csv, PrintWriter out) throws IOException {
        TableDecider table =
                new TableDecider(model, rows, live, decided -> write(model, decided, csv), line().getErr()::println);
        for (long count = 1; isRead(out, count) && rows.next(); count++) {
            table.push();
        }
        table.finish();
        if (table.decisions() == 0) {
            line().getErr().println("The data held no whole " + model.signal() + ", so nothing was decided.");
        }
    }

    private static void write(Model model, TableDecider table, DecisionsCsv csv) {
        Decider decider = table.decider();
        csv.write(
                table.recording(),
                table.row(),
                model.labels().get(decider.best()),
                decider.known(),
                decider.confidence(),
                decider.novelty());
    }

    private void writeOutputs(Model model, Rows rows, Writer buffer, PrintWriter out) throws IOException {
        Decider decider = model.decider();
        List<String> columns = reverse ? model.channels() : model.targets();
        TableWriter table = new TableWriter(buffer, columns);
        long[] outputs = new long[columns.size()];
        for (long count = 1; isRead(out, count) && rows.next(); count++) {
            if (reverse) {
                decider.reverse(rows.values(), outputs);
            } else {
                decider.push(rows.values());
                Arrays.setAll(outputs, decider::output);
            }
            table.readings(outputs).endRow();
        }
    }

    private static boolean isRead(PrintWriter out, long rows) {
        return rows % ROWS_TO_CHECK != 0 || !out.checkError();
    }

    /** Sends what is decided before waiting for more, so that a live pipe is answered at once. */
    private static InputStream flushing(InputStream source, Writer buffer, PrintWriter out) {
        return new FilterInputStream(source) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                buffer.flush();
                return out.checkError() ? -1 : super.read(bytes, offset, length);
            }
        };
    }
}
