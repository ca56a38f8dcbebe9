package saraf.toml;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import saraf.Mistake;
import saraf.fixed.Durations;
import saraf.fixed.Reading;

/**
 * One table of a TOML file. A value of the wrong kind is a {@link Mistake} that names its line. The section remembers
 * which keys were asked for, so that it can refuse all others.
 */
public final class Section {
    private final String file;
    private final String title;
    private final int line;
    private final @Nullable TomlTable table;
    private final Set<String> known = new LinkedHashSet<>();

    private Section(String file, String title, int line, @Nullable TomlTable table) {
        this.file = file;
        this.title = title;
        this.line = line;
        this.table = table;
    }

    /** The top of a file, whose name serves for messages. */
    public static Section parse(String toml, String file) {
        TomlParseResult parsed = Toml.parse(toml.replace("\uFEFF", ""));
        if (parsed.hasErrors()) {
            TomlParseError error = parsed.errors().get(0);
            throw new Mistake(file + ", line " + error.position().line() + ": " + error.getMessage()
                    + ": write key = value, with text in straight quotes and each key once");
        }
        return new Section(file, "the top of the file", 1, parsed);
    }

    /** The table {@code [key]}, which may not {@link #exists exist}. */
    public Section section(String key) {
        Object value = raw(key);
        if (value != null && !(value instanceof TomlTable)) {
            throw mistake(key, key + " must be one table: start it with a line [" + key + "]");
        }
        return new Section(file, "[" + key + "]", lineOf(key), (TomlTable) value);
    }

    /** The tables {@code [[key]]}. */
    public List<Section> sections(String key) {
        Object value = raw(key);
        if (value == null) {
            return List.of();
        }
        if (!(value instanceof TomlArray array) || !array.toList().stream().allMatch(TomlTable.class::isInstance)) {
            throw mistake(key, key + " must be a list of tables: start each with a line [[" + key + "]]");
        }
        return IntStream.range(0, array.size())
                .mapToObj(i -> new Section(
                        file, "[[" + key + "]]", array.inputPositionOf(i).line(), array.getTable(i)))
                .toList();
    }

    public boolean exists() {
        return table != null;
    }

    public boolean has(String key) {
        return raw(key) != null;
    }

    /** Refuses a table that lacks the key, showing an example of its value. */
    public void require(String key, String example) {
        if (!has(key)) {
            throw mistake(key, "this table needs a line such as " + key + " = " + example);
        }
    }

    /** A {@link String}, {@link Number} or {@link Boolean}, or a {@link List} of these or of such lists. */
    public @Nullable Object value(String key) {
        Object value = raw(key);
        return value == null ? null : plain(value);
    }

    /** The items of a list. A single value counts as a list of one, and a missing one as none. */
    public List<?> list(String key) {
        Object value = value(key);
        return value instanceof List<?> items ? items : Stream.ofNullable(value).toList();
    }

    public String text(String key, String otherwise) {
        return as(String.class, key, valueOr(key, otherwise), "text in quotes");
    }

    public boolean flag(String key, boolean otherwise) {
        return as(Boolean.class, key, valueOr(key, otherwise), "true or false, without quotes");
    }

    public int integer(String key, int least, int most, int otherwise) {
        Object value = value(key);
        return value == null ? otherwise : asInteger(key, value, least, most);
    }

    /** Checks one item of the key's {@link #list}. */
    public int asInteger(String key, Object item, int least, int most) {
        if (item instanceof Long number && number >= least && number <= most) {
            return number.intValue();
        }
        String quotes = item instanceof String ? ", without quotes" : "";
        throw wrong(key, item, "a whole number from " + least + " to " + most + quotes);
    }

    /** A whole or decimal number, as a {@link Reading}. */
    public long reading(String key, long otherwise) {
        Object value = value(key);
        return value == null ? otherwise : asReading(key, value);
    }

    public long reading(String key, String least, String most, long otherwise) {
        long reading = reading(key, otherwise);
        if (has(key) && (reading < Reading.parse(least) || reading > Reading.parse(most))) {
            throw wrong(key, "a number from " + least + " to " + most);
        }
        return reading;
    }

    /** A length of time such as {@code "3min"}, or a number of seconds, in nanoseconds. */
    public long duration(String key, long otherwise) {
        Object value = value(key);
        long nanos = value == null
                ? otherwise
                : Durations.tryParse(value instanceof Number ? typed(value) + "s" : value.toString());
        if (nanos == Reading.INVALID) {
            throw wrong(key, "a length of time, such as \"500ms\", \"10s\", \"3min\" or \"2h\"");
        }
        return nanos;
    }

    /** A list of {@code count} readings. One number serves for all. */
    public long[] readings(String key, int count, long otherwise) {
        List<?> given = list(key);
        if (given.size() > 1 && given.size() != count) {
            throw wrong(key, "one number, or a list of " + count);
        }
        return IntStream.range(0, count)
                .mapToLong(i -> given.isEmpty() ? otherwise : asReading(key, given.get(i % given.size())))
                .toArray();
    }

    /** The position in {@code choices} of the key's value, which is a word or a number. */
    public int choice(String key, Object otherwise, List<?> choices) {
        int position = choices.stream().map(Section::comparable).toList().indexOf(comparable(valueOr(key, otherwise)));
        if (position < 0) {
            throw wrong(key, choices.stream().map(String::valueOf).collect(Collectors.joining(", ", "one of ", "")));
        }
        return position;
    }

    /** The constant that the key's value names. */
    public <E extends Enum<E>> E constant(String key, E otherwise) {
        List<E> constants = List.of(otherwise.getDeclaringClass().getEnumConstants());
        List<String> words = constants.stream()
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        return constants.get(choice(key, otherwise, words));
    }

    /** One or more names, all different. */
    public List<String> names(String key, List<String> otherwise) {
        List<String> names = new ArrayList<>();
        for (Object item : list(key)) {
            String name = as(String.class, key, item, "text in quotes").strip();
            if (name.isEmpty() || names.stream().anyMatch(name::equalsIgnoreCase)) {
                throw mistake(key, key + " has an empty or repeated name, \"" + name + "\": give each its own");
            }
            names.add(name);
        }
        if (names.isEmpty() && has(key)) {
            throw mistake(key, key + " is empty: name at least one");
        }
        return names.isEmpty() ? otherwise : List.copyOf(names);
    }

    /** Any value as it would be typed on the command line. */
    public String typed(String key) {
        return list(key).stream().map(Section::typed).collect(Collectors.joining(","));
    }

    /** Refuses any key that nobody has asked for. */
    public void refuseOthers() {
        for (String key : table == null ? Set.<String>of() : table.keySet()) {
            if (!known.contains(key)) {
                throw mistake(key, title + " has no key '" + key + "': use one of " + String.join(", ", known));
            }
        }
    }

    /** Puts the file and the key's line before a problem. */
    public Mistake mistake(String key, String causeAndCure) {
        return new Mistake(file + ", line " + lineOf(key) + ": " + causeAndCure);
    }

    public Mistake wrong(String key, String wanted) {
        return wrong(key, valueOr(key, ""), wanted);
    }

    /** The key's line, or the table's if the key is absent. */
    public int lineOf(String key) {
        TomlPosition position = table == null ? null : table.inputPositionOf(List.of(key));
        return position == null ? line : position.line();
    }

    private Mistake wrong(String key, Object given, String wanted) {
        String shown =
                given instanceof String text ? '"' + text + '"' : given instanceof TomlTable ? "a table" : typed(given);
        return mistake(key, key + " cannot be " + shown + ": give " + wanted);
    }

    private @Nullable Object raw(String key) {
        known.add(key);
        return table == null ? null : table.get(List.of(key));
    }

    private Object valueOr(String key, Object otherwise) {
        return Objects.requireNonNullElse(value(key), otherwise);
    }

    private <T> T as(Class<T> type, String key, Object value, String wanted) {
        if (!type.isInstance(value)) {
            throw wrong(key, value, wanted);
        }
        return type.cast(value);
    }

    private long asReading(String key, Object value) {
        long reading = value instanceof Number ? number(value.toString()) : Reading.INVALID;
        if (reading == Reading.INVALID) {
            throw wrong(key, value, "a number, without quotes");
        }
        return reading;
    }

    private static long number(String text) {
        return Reading.tryParse(text, 0, text.length(), '.');
    }

    private static String typed(Object item) {
        return item instanceof Double number && Double.isFinite(number)
                ? BigDecimal.valueOf(number).toPlainString()
                : item.toString();
    }

    private static Object plain(Object value) {
        return value instanceof TomlArray array
                ? array.toList().stream().map(Section::plain).toList()
                : value;
    }

    /** Makes 4.0 equal to 4, and "MPU-6050" to "mpu6050". */
    private static String comparable(Object value) {
        long number = number(value.toString());
        return number == Reading.INVALID
                ? value.toString().toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")
                : Reading.format(number);
    }
}
