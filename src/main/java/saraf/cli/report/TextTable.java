package saraf.cli.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Text in aligned columns: the first to the left, and the rest, mostly numbers, to the right. */
final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();

    TextTable add(List<String> cells) {
        rows.add(cells);
        return this;
    }

    TextTable add(String first, List<String> rest) {
        List<String> cells = new ArrayList<>(List.of(first));
        cells.addAll(rest);
        return add(cells);
    }

    int size() {
        return rows.size();
    }

    void print(PrintWriter out) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                String padding = " ".repeat(widths[column] - width(row.get(column)));
                text.append("  ").append(column == 0 ? row.get(column) + padding : padding + row.get(column));
            }
            text.append('\n');
        }
        out.print(text);
    }

    /** Terminals give two cells to an ideograph. */
    private static int width(String cell) {
        return cell.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
    }
}
