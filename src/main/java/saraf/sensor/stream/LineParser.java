package saraf.sensor.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import saraf.fixed.Reading;
import saraf.line.Fields;

/**
 * Turns lines into samples. Values go to the channels that their names or a header give, and otherwise in order. A
 * good line allocates nothing.
 */
final class LineParser {
    static final int MAX_LENGTH = 65_536;

    private static final int MOST_BANNER_LINES = 50;
    private static final int NONE = -1;

    private final List<String> channels;
    private final Fields fields = new Fields();
    private final Set<String> banner = new HashSet<>();

    // A sample whose named values come over several lines.
    private final long[] held;
    private final boolean[] filled;
    private int missing;
    private int leader;

    /** The field of the current line that each channel's name is on. */
    private final int[] places;

    // Each channel's column and the number of columns, once a header has given them.
    private final int[] columns;
    private int width;

    private boolean begun;
    private boolean byName;
    private int firstName;
    private int bannerLines;
    private @Nullable String problem;
    private @Nullable String lastOfBanner;

    /** A stream that was {@code joined} part way may start within a sample, so the first channel is waited for. */
    LineParser(List<String> channels, boolean joined) {
        this.channels = channels;
        held = new long[channels.size()];
        filled = new boolean[held.length];
        places = new int[held.length];
        columns = new int[held.length];
        missing = held.length;
        leader = joined ? 0 : NONE;
    }

    /** True if the line ended a sample. If not, it was harmless, or there is a {@link #problem}. */
    boolean parse(StringBuilder line, long[] sample) {
        problem = null;
        if (line.length() >= MAX_LENGTH) {
            problem = "is longer than " + MAX_LENGTH + " characters";
            return false;
        }
        fields.read(line, held.length == 1);
        if (fields.count() == 0 || fields.isComment()) {
            return false;
        }
        int named = findNames();
        if (named < held.length && (inColumns(sample) || inOrder(sample, named))) {
            begun = true;
            return true;
        }
        if (named > 0) {
            return gather(line, sample, named);
        }
        if (!takeAsHeader() && !isAside()) {
            problem = complaint(line);
            passOverBanner();
        }
        return false;
    }

    /** What was wrong with the last line, as the rest of a sentence about it. */
    @Nullable
    String problem() {
        return problem;
    }

    /** The same for the last line that was taken for a banner, if no sample has followed. */
    @Nullable
    String problemOfBanner() {
        return begun ? null : lastOfBanner;
    }

    /** Drops the values that have come so far, since a line among them cannot be trusted. */
    void forget() {
        Arrays.fill(filled, false);
        missing = held.length;
    }

    /** How many channels the line names. A name that comes twice says nothing. */
    private int findNames() {
        int found = 0;
        Arrays.fill(places, NONE);
        for (int field = 0; field < fields.count(); field++) {
            for (int c = 0; c < places.length && fields.isNamed(field); c++) {
                if (fields.isCalled(field, channels.get(c))) {
                    if (places[c] != NONE) {
                        return 0;
                    }
                    places[c] = field;
                    found++;
                }
            }
        }
        return found;
    }

    private boolean inColumns(long[] sample) {
        int found = 0;
        for (int field = 0; width > 0 && field < fields.count(); field++) {
            for (int c = 0; c < columns.length; c++) {
                if (columns[c] == fields.column(field) && fields.value(field) != Reading.INVALID) {
                    sample[c] = fields.value(field);
                    found++;
                }
            }
        }
        int last = fields.column(fields.count() - 1);
        // A line may lack its last cell, which is often a label, but more than that is a broken one.
        return found == columns.length && last < width && last >= width - 2;
    }

    private boolean inOrder(long[] sample, int named) {
        boolean phrase = fields.count() == 1 && fields.isNamed(0) && !fields.hasSign(0);
        if (width > 0 || byName || phrase || fields.words() > 0 || fields.numbers() != held.length) {
            return false;
        }
        int c = 0;
        for (int field = 0; field < fields.count(); field++) {
            if (fields.isNumber(field)) {
                if (fields.value(field) == Reading.INVALID || (named > 0 && places[c] != NONE && places[c] != field)) {
                    return false;
                }
                sample[c++] = fields.value(field);
            }
        }
        // Lines that take turns, as "acc: 1,2,3" and "gyro: 4,5,6" do, are not of the same channels.
        int before = firstName;
        firstName = fields.nameHash(0);
        return before == 0 || firstName == 0 || firstName == before;
    }

    /** The leader is the channel that a sample starts with, so a lost line cannot put later samples out of step. */
    private boolean gather(StringBuilder line, long[] sample, int named) {
        boolean starts = leader == NONE || places[leader] != NONE;
        boolean sound = true;
        for (int c = 0; c < places.length; c++) {
            if (places[c] != NONE) {
                leader = leader == NONE && fields.isNumber(places[c]) ? c : leader;
                sound &= fields.value(places[c]) != Reading.INVALID && (starts || !filled[c]);
            }
        }
        if (!sound || (!starts && missing == held.length)) {
            problem = begun || !sound ? complaint(line) : null;
            forget();
            return false;
        }
        if (starts && missing < held.length && named < held.length) {
            problem = complaint(line);
        }
        if (starts) {
            forget();
        }
        for (int c = 0; c < places.length; c++) {
            if (places[c] != NONE) {
                held[c] = fields.value(places[c]);
                filled[c] = true;
            }
        }
        missing -= named;
        if (missing > 0) {
            return false;
        }
        System.arraycopy(held, 0, sample, 0, held.length);
        forget();
        begun = true;
        byName = true;
        return true;
    }

    /** A line that names every channel says which columns they are in. */
    private boolean takeAsHeader() {
        List<String> names = texts();
        List<String> keys = names.stream().map(Fields::key).toList();
        int[] found = channels.stream()
                .mapToInt(name -> names.contains(name) ? names.indexOf(name) : keys.indexOf(Fields.key(name)))
                .toArray();
        if (IntStream.of(found).anyMatch(field -> field == NONE)) {
            return false;
        }
        Arrays.setAll(columns, c -> fields.column(found[c]));
        width = fields.column(fields.count() - 1) + 1;
        return true;
    }

    /** A header with other names, or a value that the board sends besides the channels. */
    private boolean isAside() {
        boolean header = fields.isSeparated() && fields.words() == held.length && fields.count() == held.length;
        return (begun && header) || (byName && fields.words() == 0 && fields.isNamed(0));
    }

    /** Text before the first sample is a greeting, and so is the same text when the board restarts. */
    private void passOverBanner() {
        String text = String.join(" ", texts());
        boolean plain = fields.numbers() == fields.count() && !fields.isNamed(0);
        if (!begun && !plain && bannerLines++ < MOST_BANNER_LINES) {
            banner.add(text);
            lastOfBanner = problem;
            problem = null;
        } else if (begun && banner.contains(text)) {
            problem = null;
        }
    }

    private List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (int field = 0; field < fields.count(); field++) {
            texts.add(fields.name(field) + fields.text(field));
        }
        return texts;
    }

    private String complaint(StringBuilder line) {
        String shown = line.substring(0, Math.min(line.length(), 60)).replaceAll("[\\p{Cc}\ufffd]", " ");
        return "is \"" + shown.strip() + "\", not the " + Math.max(width, held.length) + " values that are expected";
    }
}
