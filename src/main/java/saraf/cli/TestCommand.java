package saraf.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import saraf.Json;
import saraf.cli.report.EvaluationReport;
import saraf.cli.report.TargetErrors;
import saraf.cli.report.TestReport;
import saraf.data.ReadOptions;
import saraf.data.ReadOptions.Labels;
import saraf.data.Rows;
import saraf.evaluation.Evaluation;
import saraf.learn.Model;
import saraf.learn.model.Task;
import saraf.store.ModelFile;

/** {@code saraf test}. */
@Command(
        name = "test",
        description = "Score a model on data that it has not seen.",
        customSynopsis = "saraf test MODEL DATA... [options]")
final class TestCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A file that train or a device wrote.")
    private Path modelFile = Path.of("");

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "DATA", description = "Files or folders, or -.")
    private List<Path> paths = List.of();

    @Option(names = "--json", description = "Print the figures as JSON, with shares from 0 to 1.")
    private boolean json;

    @Mixin
    private final DataOptions data = new DataOptions();

    @Override
    void run(PrintWriter out) throws IOException {
        Model model = ModelFile.load(modelFile);
        Labels labels = model.task() == Task.CLUSTER ? Labels.IGNORED : Labels.NEEDED;
        ReadOptions options = data.options(model).labels(labels).targets(model.targets());
        TestReport report;
        try (Rows rows = DataOptions.open(paths, System.in, options)) {
            report = model.targets().isEmpty()
                    ? new EvaluationReport(model, new Evaluation(model, rows))
                    : TargetErrors.of(model, rows);
            rows.notes().forEach(line().getErr()::println);
        }
        if (json) {
            out.println(Json.pretty(report.figures()));
        } else {
            report.print(out);
        }
    }
}
