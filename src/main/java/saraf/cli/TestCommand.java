package saraf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import saraf.Json;
import saraf.Mistake;
import saraf.Words;
import saraf.cli.report.EvaluationReport;
import saraf.cli.report.HtmlReport;
import saraf.cli.report.MistakesCsv;
import saraf.cli.report.TargetErrors;
import saraf.cli.report.TestReport;
import saraf.data.ReadOptions;
import saraf.data.ReadOptions.Labels;
import saraf.data.Rows;
import saraf.evaluation.Diagnosis;
import saraf.evaluation.Evaluation;
import saraf.evaluation.Verdict;
import saraf.learn.Model;
import saraf.learn.model.Task;
import saraf.store.Disk;
import saraf.store.ModelFile;
import saraf.store.SafeFile;
import saraf.web.StandalonePage;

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

    @Option(names = "--mistakes", paramLabel = "FILE", description = "List what was wrong, and where it is, as CSV.")
    private @Nullable Path mistakesFile;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Write a page that shows why it was wrong.")
    private @Nullable Path reportFile;

    @Mixin
    private final DataOptions data = new DataOptions();

    @Override
    void run(PrintWriter out) throws IOException {
        Model model = ModelFile.load(modelFile);
        checkOutputs(model);
        Diagnosis diagnosis = reportFile == null ? null : new Diagnosis(model);
        TestReport report = mistakesFile == null ? test(model, null, diagnosis) : list(model, mistakesFile, diagnosis);
        if (reportFile != null && diagnosis != null && report instanceof EvaluationReport evaluation) {
            String title = modelFile.getFileName() + " on "
                    + Words.list(paths.stream().map(Path::toString).toList());
            SafeFile.write(
                    reportFile,
                    new HtmlReport(evaluation, diagnosis).page(title).getBytes(UTF_8));
            line().getErr().println("Wrote " + reportFile + ".");
        }
        if (json) {
            out.println(Json.pretty(report.figures()));
            return;
        }
        report.print(out);
        if (mistakesFile == null
                && reportFile == null
                && report instanceof EvaluationReport evaluation
                && evaluation.hasMistakes()) {
            out.println("\nTo see why, add --report report.html. To list the mistakes, add --mistakes mistakes.csv.");
        }
    }

    private void checkOutputs(Model model) throws IOException {
        if (model.task() == Task.CLUSTER && (mistakesFile != null || reportFile != null)) {
            throw new Mistake("clusters have no right answers, and so no mistakes: use saraf predict --keep COLUMNS");
        }
        if (!model.targets().isEmpty() && reportFile != null) {
            throw new Mistake("--report compares classes, and this model gives numbers: use --mistakes FILE");
        }
        if (mistakesFile != null) {
            if (mistakesFile.equals(reportFile)) {
                throw new Mistake("--mistakes and --report name the same file: give each its own");
            }
            OutputFile.requireReplaceable(mistakesFile, MistakesCsv.START, paths);
        }
        if (reportFile != null) {
            OutputFile.requireReplaceable(reportFile, StandalonePage.START, paths);
        }
    }

    /** The list is written as the rows are read, and takes the file's place only once it is whole. */
    private TestReport list(Model model, Path file, @Nullable Diagnosis diagnosis) throws IOException {
        List<TestReport> report = new ArrayList<>();
        SafeFile.write(new Disk(), file, stream -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
            MistakesCsv mistakes = new MistakesCsv(model, text);
            report.add(test(model, mistakes, diagnosis));
            text.flush();
            line().getErr().println("Listed " + Words.count(mistakes.count(), "mistake") + " in " + file + ".");
        });
        return report.get(0);
    }

    private TestReport test(Model model, @Nullable MistakesCsv mistakes, @Nullable Diagnosis diagnosis)
            throws IOException {
        Labels labels = model.task() == Task.CLUSTER ? Labels.IGNORED : Labels.NEEDED;
        ReadOptions options = data.options(model).labels(labels).targets(model.targets());
        try (Rows rows = DataOptions.open(paths, System.in, options)) {
            TestReport report = model.targets().isEmpty()
                    ? evaluate(model, rows, mistakes, diagnosis)
                    : TargetErrors.of(model, rows, mistakes);
            rows.notes().forEach(line().getErr()::println);
            return report;
        }
    }

    private static TestReport evaluate(
            Model model, Rows rows, @Nullable MistakesCsv mistakes, @Nullable Diagnosis diagnosis) throws IOException {
        List<Consumer<Verdict>> listeners = Stream.<Consumer<Verdict>>of(mistakes, diagnosis)
                .filter(Objects::nonNull)
                .toList();
        Evaluation score = new Evaluation(model, rows, listeners);
        if (!listeners.isEmpty() && model.task() == Task.ANOMALY && !score.hasAccuracy()) {
            throw new Mistake("nothing tells healthy rows from faults: label the healthy ones normal");
        }
        return new EvaluationReport(model, score);
    }
}
