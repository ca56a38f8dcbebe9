package saraf.config;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import saraf.Mistake;
import saraf.fixed.Reading;
import saraf.sensor.Options;

/** One table of a configuration. It remembers which keys were asked for, so that it can refuse all others. */
final class Section implements Options {
    private final String file;
    private final String title;
    private final int line;
    private final @Nullable TomlTable table;
    private final Set<String> known = new LinkedHashSet<>();

    Section(String file, String title, int line, @Nullable TomlTable table) {
        this.file = file;
        this.title = title;
        this.line = line;
        this.table = table;
    }

    @Override
    public Set<String> keys() {
        return table == null ? Set.of() : table.keySet();
    }

    @Override
    public @Nullable Object value(String key) {
        Object value = raw(key);
        return value == null ? null : plain(value);
    }

    boolean exists() {
        return table != null;
    }

    boolean has(String key) {
        return value(key) != null;
    }

    String text(String key, String otherwise) {
        Object value = value(key);
        return value == null ? otherwise : as(String.class, key, value, "text in quotes");
    }

    int integer(String key, int least, int most, int otherwise) {
        Object value = value(key);
        if (value == null) {
            return otherwise;
        }
        if (!(value instanceof Long number) || number < least || number > most) {
            String quotes = value instanceof String ? ", without quotes" : "";
            throw wrong(key, "a whole number from " + least + " to " + most + quotes);
        }
        return number.intValue();
    }

    /** A whole or decimal number, as a reading. */
    long reading(String key, String least, String most, long otherwise) {
        Object value = value(key);
        if (value == null) {
            return otherwise;
        }
        String text = as(Number.class, key, value, "a number, without quotes").toString();
        long reading = Reading.tryParse(text, 0, text.length(), '.');
        if (reading < Reading.parse(least) || reading > Reading.parse(most)) {
            throw wrong(key, "a number from " + least + " to " + most);
        }
        return reading;
    }

    boolean flag(String key, boolean otherwise) {
        Object value = value(key);
        return value == null ? otherwise : as(Boolean.class, key, value, "true or false, without quotes");
    }

    /** Any value as it would be typed on the command line. */
    String typed(String key) {
        Object value = value(key);
        List<?> items =
                value instanceof List<?> list ? list : Stream.ofNullable(value).toList();
        return items.stream()
                .map(item -> item instanceof Double number && Double.isFinite(number)
                        ? BigDecimal.valueOf(number).toPlainString()
                        : item.toString())
                .collect(Collectors.joining(","));
    }

    /** The table {@code [key]}, which may not {@link #exists exist}. */
    Section section(String key) {
        Object value = value(key);
        if (value != null && !(value instanceof TomlTable)) {
            throw mistake(key, key + " must be one table: start it with a line [" + key + "]");
        }
        return new Section(file, "[" + key + "]", lineOf(key), (TomlTable) value);
    }

    /** The tables {@code [[key]]}. */
    List<Section> sections(String key) {
        Object value = raw(key);
        if (value == null) {
            return List.of();
        }
        if (!(value instanceof TomlArray array) || !array.toList().stream().allMatch(TomlTable.class::isInstance)) {
            throw mistake(key, key + " must be a list of tables: start each with a line [[" + key + "]]");
        }
        List<Section> sections = new ArrayList<>();
        for (int i = 0; i < array.size(); i++) {
            sections.add(new Section(
                    file, "[[" + key + "]]", array.inputPositionOf(i).line(), array.getTable(i)));
        }
        return sections;
    }

    /** Refuses any key that nobody has asked for. */
    void refuseOthers() {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw mistake(key, title + " has no key '" + key + "': use one of " + String.join(", ", known));
            }
        }
    }

    @Override
    public Mistake mistake(String key, String causeAndCure) {
        return new Mistake(file + ", line " + lineOf(key) + ": " + causeAndCure);
    }

    Mistake wrong(String key, String wanted) {
        String given = value(key) instanceof String text ? '"' + text + '"' : typed(key);
        return mistake(key, key + " cannot be " + given + ": give " + wanted);
    }

    int lineOf(String key) {
        TomlPosition position = table == null ? null : table.inputPositionOf(List.of(key));
        return position == null ? line : position.line();
    }

    private @Nullable Object raw(String key) {
        known.add(key);
        return table == null ? null : table.get(List.of(key));
    }

    private static Object plain(Object value) {
        return value instanceof TomlArray array
                ? array.toList().stream().map(Section::plain).toList()
                : value;
    }

    private <T> T as(Class<T> type, String key, Object value, String wanted) {
        if (!type.isInstance(value)) {
            throw wrong(key, wanted);
        }
        return type.cast(value);
    }
}
