package saraf.accuracy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A clean table as text. It is read without the program's reader, so that a fault there cannot hide itself. */
record Csv(List<String> header, List<String[]> rows) {
    static Csv read(Path file) throws IOException {
        return parse(Files.readString(file));
    }

    static Csv parse(String text) {
        List<String[]> lines = text.lines().map(line -> line.split(",", -1)).toList();
        return new Csv(List.of(lines.get(0)), lines.subList(1, lines.size()));
    }

    List<String> column(String name) {
        int index = header.indexOf(name);
        return rows.stream().map(row -> row[index]).toList();
    }

    /** The percentage of another table's rows in which this one has the same entry in a column. */
    double percentSame(String name, Csv truth) {
        List<String> own = column(name);
        List<String> other = truth.column(name);
        return 100.0
                * IntStream.range(0, other.size())
                        .filter(row -> other.get(row).equals(own.get(row)))
                        .count()
                / other.size();
    }

    /** The rows for each value of a column, in order of appearance. */
    Map<String, Csv> by(String name) {
        Map<String, Csv> groups = new LinkedHashMap<>();
        int index = header.indexOf(name);
        for (String[] row : rows) {
            groups.computeIfAbsent(row[index], value -> new Csv(header, new ArrayList<>()))
                    .rows
                    .add(row);
        }
        return groups;
    }

    Csv without(String name, String value) {
        int index = header.indexOf(name);
        return new Csv(
                header, rows.stream().filter(row -> !row[index].equals(value)).toList());
    }

    Csv only(String name, List<String> values) {
        int index = header.indexOf(name);
        return new Csv(
                header, rows.stream().filter(row -> values.contains(row[index])).toList());
    }

    Csv drop(String... names) {
        List<String> kept = new ArrayList<>(header);
        kept.removeAll(List.of(names));
        int[] indices = kept.stream().mapToInt(header::indexOf).toArray();
        return new Csv(
                kept,
                rows.stream()
                        .map(row -> Arrays.stream(indices).mapToObj(i -> row[i]).toArray(String[]::new))
                        .toList());
    }

    String text() {
        StringBuilder text = new StringBuilder(String.join(",", header)).append('\n');
        rows.forEach(row -> text.append(String.join(",", row)).append('\n'));
        return text.toString();
    }
}
