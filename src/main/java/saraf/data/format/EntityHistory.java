package saraf.data.format;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.io.Reader;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import saraf.Limits;
import saraf.Mistake;
import saraf.Words;
import saraf.data.text.Cells;
import saraf.data.text.Text;
import saraf.fixed.Reading;

/**
 * Home Assistant's history, which has a row for each change of one entity. Here each entity is a column, and each time
 * of a change is a row, in which the other entities hold their last values.
 */
final class EntityHistory extends CsvView {
    static final Pattern HEADER = Pattern.compile("\ufeff?\"?entity_id\"?([,;\t])\"?state\"?\\1\"?last_changed");

    private record Change(Instant time, String entity, String state, long line) {}

    private final List<Change> changes = new ArrayList<>();
    private final Map<String, String> states = new LinkedHashMap<>();
    private int next;

    /** The changes come entity by entity, so all are read before the first row. */
    EntityHistory(String file, Matcher header, Reader text, Map<String, Long> usual, Consumer<String> notes)
            throws IOException {
        char separator = header.group(1).charAt(0);
        Set<String> entities = new LinkedHashSet<>();
        try (text) {
            for (Cells row : Cells.parser(separator).build(new Cells(separator), text)) {
                if (row.filled() > 0 && !row.get(1).equals("state")) {
                    entities.add(row.get(0));
                    take(file, row);
                }
            }
        } catch (CsvParseException broken) {
            throw new Mistake(file + " has a quote left open: download the history again", broken);
        }
        Limits.check(states.size(), Limits.COLUMNS, "entities in " + file, "download fewer");
        entities.removeAll(states.keySet());
        if (!entities.isEmpty()) {
            notes.accept("Left out entities that have no numbers: " + Words.list(List.copyOf(entities)) + ".");
        }
        notes.accept("Took each entity for a channel, and held its last value between changes.");
        changes.sort(Comparator.comparing(Change::time));
        List<String> names = states.keySet().stream()
                .map(entity -> entity.substring(entity.indexOf('.') + 1))
                .toList();
        List<String> headings = List.copyOf(Set.copyOf(names).size() == names.size() ? names : states.keySet());
        cell("last_changed");
        headings.forEach(this::cell);
        // A history of other entities altogether is left to be refused.
        if (headings.stream().anyMatch(usual::containsKey)) {
            usual.forEach((name, reading) -> {
                if (!headings.contains(name)) {
                    cell(name);
                    states.put(name, Reading.format(reading));
                    notes.accept("The history has no " + name + ", so it was held at its usual "
                            + Reading.format(reading, 3) + ".");
                }
            });
        }
        endRow(1);
    }

    /** States such as "unavailable" are no change of value. */
    private void take(String file, Cells row) {
        String state =
                switch (row.get(1)) {
                    case "on" -> "1";
                    case "off" -> "0";
                    default -> row.get(1);
                };
        try {
            if (Text.isNumber(state)) {
                changes.add(new Change(Instant.parse(row.get(2)), row.get(0), state, row.line()));
                states.put(row.get(0), "");
            }
        } catch (DateTimeParseException retyped) {
            throw new Mistake(
                    file + ", line " + row.line() + ": last_changed is not a time such as 2024-01-31T09:00:00Z:"
                            + " give the file as Home Assistant wrote it",
                    retyped);
        }
    }

    @Override
    protected boolean writeMore() {
        if (next == changes.size()) {
            return false;
        }
        Change first = changes.get(next);
        for (; next < changes.size() && changes.get(next).time().equals(first.time()); next++) {
            states.put(changes.get(next).entity(), changes.get(next).state());
        }
        if (!states.containsValue("")) {
            cell(first.time().toString());
            states.values().forEach(this::cell);
            endRow(first.line());
        }
        return true;
    }
}
