package saraf.cli.report;

import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import saraf.data.Rows;
import saraf.data.TableWriter;
import saraf.evaluation.Verdict;
import saraf.fixed.Fixed;
import saraf.learn.Model;
import saraf.learn.model.Signal;

/** Lists the examples that a model got wrong, each with its place in the user's file. */
public final class MistakesCsv implements Consumer<Verdict> {
    /** How every such file starts. */
    public static final String START = "file,line,";

    private static final List<String> COLUMNS = List.of(
            "file", "line", "last_line", "recording", "row", "label", "best", "unknown", "confidence", "novelty");

    private final Model model;
    private final TableWriter table;
    private long count;

    public MistakesCsv(Model model, Writer out) {
        this.model = model;
        Stream<String> answers = model.targets().isEmpty()
                ? COLUMNS.stream()
                : Stream.concat(
                        Stream.of("file", "line"), model.targets().stream().map(name -> "predicted_" + name));
        Stream<String> values = Stream.concat(model.channels().stream(), model.targets().stream())
                .filter(name -> model.signal() == Signal.INSTANT);
        table = new TableWriter(out, Stream.concat(answers, values).toList());
    }

    /** Writes it if it is wrong. */
    @Override
    public void accept(Verdict verdict) {
        if (verdict.isRight()) {
            return;
        }
        start(verdict.first().file(), verdict.first().line())
                .add(Long.toString(verdict.last().line()))
                .name(verdict.recording())
                .add(Long.toString(verdict.row()))
                .name(verdict.label())
                .name(model.labels().get(verdict.best()))
                .add(verdict.known() ? "no" : "yes")
                .add(Fixed.format(verdict.confidence(), 4))
                .add(Fixed.format(verdict.novelty(), 4));
        if (model.signal() == Signal.INSTANT) {
            table.readings(verdict.first().readings());
        }
        table.endRow();
    }

    /** Writes the current row, for which a model with targets gave other outputs. */
    void add(Rows rows, long[] outputs) {
        start(rows.file(), rows.line())
                .readings(outputs)
                .readings(rows.values())
                .endRow();
    }

    public long count() {
        return count;
    }

    private TableWriter start(String file, long line) {
        count++;
        return table.name(file).add(Long.toString(line));
    }
}
