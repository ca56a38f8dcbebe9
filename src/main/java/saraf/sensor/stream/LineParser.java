package saraf.sensor.stream;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.fixed.Reading;

/**
 * Turns lines of text into samples. Numbers are parted by commas, tabs, semicolons or spaces, and may have a name
 * before them, as for Arduino's plotter ({@code x:1.5}). A good line allocates nothing.
 */
final class LineParser {
    static final int MAX_LENGTH = 65_536;

    private final List<String> channels;
    private final int[] columns;
    private int width;
    private int[] starts = new int[16];
    private int[] ends = new int[16];
    private int count;
    private char decimalMark = '.';
    private @Nullable String problem;

    LineParser(List<String> channels) {
        this.channels = channels;
        columns = new int[channels.size()];
        Arrays.setAll(columns, i -> i);
        width = columns.length;
    }

    /** True if the line was a sample. If not, it was empty, a comment or a header, or there is a {@link #problem}. */
    boolean parse(StringBuilder line, long[] sample) {
        problem = null;
        if (line.length() >= MAX_LENGTH) {
            problem = "is longer than " + MAX_LENGTH + " characters";
            return false;
        }
        split(line);
        if (count == 0 || line.charAt(starts[0]) == '#') {
            return false;
        }
        boolean good = count == width;
        for (int i = 0; good && i < columns.length; i++) {
            sample[i] = number(line, columns[i]);
            good = sample[i] != Reading.INVALID;
        }
        if (!good && !takeAsHeader(line)) {
            String shown = line.substring(0, Math.min(line.length(), 60)).replaceAll("\\p{Cc}", " ");
            problem = "is \"" + shown.strip() + "\", not the " + width + " values that are expected";
        }
        return good;
    }

    /** What was wrong with the last line, as the rest of a sentence about it. */
    @Nullable
    String problem() {
        return problem;
    }

    private long number(StringBuilder line, int field) {
        int from = starts[field];
        if (from < ends[field] && Character.isLetter(line.charAt(from))) {
            from = Math.min(Math.max(from, line.indexOf(":", from) + 1), ends[field]);
        }
        while (from < ends[field] && line.charAt(from) == ' ') {
            from++;
        }
        long reading = Reading.tryParse(line, from, ends[field], '.');
        return reading == Reading.INVALID ? Reading.tryParse(line, from, ends[field], decimalMark) : reading;
    }

    /** A line that names every channel says which columns they are in. */
    private boolean takeAsHeader(StringBuilder line) {
        int[] found = new int[columns.length];
        Arrays.fill(found, -1);
        for (int field = 0; field < count; field++) {
            String name = line.substring(starts[field], ends[field]);
            for (int i = 0; i < found.length; i++) {
                found[i] = channels.get(i).equalsIgnoreCase(name) ? field : found[i];
            }
        }
        if (Arrays.stream(found).allMatch(field -> field >= 0)) {
            System.arraycopy(found, 0, columns, 0, found.length);
            width = count;
            return true;
        }
        return false;
    }

    private void split(StringBuilder line) {
        char separator = line.indexOf(";") >= 0 ? ';' : line.indexOf("\t") >= 0 ? '\t' : ',';
        decimalMark = separator == ',' ? '.' : ',';
        separator = separator == ',' && line.indexOf(",") < 0 ? ' ' : separator;
        count = 0;
        int start = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || line.charAt(at) == separator) {
                addField(line, start, at, separator != ' ');
                start = at + 1;
            }
        }
        while (count > 0 && starts[count - 1] == ends[count - 1] && (count > width || starts[0] == ends[0])) {
            count--;
        }
    }

    private void addField(StringBuilder line, int start, int end, boolean evenIfEmpty) {
        int from = start;
        int to = end;
        while (from < to && isPadding(line.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(line.charAt(to - 1))) {
            to--;
        }
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
            ends = Arrays.copyOf(ends, 2 * count);
        }
        starts[count] = from;
        ends[count] = to;
        count += from < to || evenIfEmpty ? 1 : 0;
    }

    private static boolean isPadding(char c) {
        return c == ' ' || c == '\t' || c == '"' || c == 0xFEFF;
    }
}
