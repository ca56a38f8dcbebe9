package saraf.cli.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import saraf.tutorial.Step;

/** Prints the steps of a tutorial or a trace as text. */
public final class StepPrinter implements Consumer<Step> {
    /** Rows wait to be aligned, so a long table is printed in pages. */
    private static final int PAGE_ROWS = 100;

    private final PrintWriter out;
    private List<String> headings = List.of();
    private TextTable table = new TextTable();

    public StepPrinter(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void accept(Step step) {
        if (!(step instanceof Step.Row row && row.headings().equals(headings) && table.size() <= PAGE_ROWS)) {
            finish();
        }
        if (step instanceof Step.Row row) {
            headings = row.headings();
            (table.size() == 0 ? table.add(headings) : table).add(row.cells());
        } else if (step instanceof Step.Note note) {
            // Lines break between words, but not inside a vector or an equation.
            out.println(note.text().replaceAll("(.{1,95})(?:$|(?<![=,]) (?![=-])|(?<=\\p{L},) )", "$1\n"));
        } else if (step instanceof Step.Picture picture) {
            print(picture.lines());
        } else if (step instanceof Step.Region region) {
            print(region.lines());
        }
    }

    private void print(List<String> lines) {
        lines.forEach(line -> out.println("  " + line));
        out.println();
    }

    /** Prints the rows that are waiting. */
    public void finish() {
        if (table.size() > 0) {
            table.print(out);
            out.println();
            table = new TextTable();
        }
    }
}
