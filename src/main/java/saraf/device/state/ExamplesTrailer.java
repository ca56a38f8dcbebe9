package saraf.device.state;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.data.UnitFields;
import saraf.device.lessons.ClassSlots;
import saraf.device.lessons.InputSpec;
import saraf.device.lessons.TaughtState;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;
import saraf.learn.Model;
import saraf.learn.Settings;
import saraf.signal.convert.Channels;
import saraf.signal.convert.UnitConverter;

/**
 * The comment that ends {@code examples.csv}: {@code # saraf-examples format=1 task=classify ... crc32=1c291ca3}. It
 * holds what the table cannot. Names in it are percent-encoded, so that a spreadsheet leaves it in one cell.
 */
public final class ExamplesTrailer {
    private static final int FORMAT = 1;
    private static final int END_BYTES = 512 << 10;
    private static final String MARK = "# saraf-examples";
    private static final String CHECKSUM = " crc32=";

    private final Map<String, List<String>> fields = new LinkedHashMap<>();
    private final Map<String, String> units;
    private final boolean intact;
    private final boolean hasRows;
    private final boolean cutShort;

    /** Reads a file's trailer. One that has none has no fields. */
    public ExamplesTrailer(byte[] file) {
        // Only the two ends are made into text, since a copy of the whole would cost megabytes.
        int skipped = Math.max(0, file.length - END_BYTES);
        String head = new String(file, 0, file.length - skipped, ISO_8859_1);
        String text = new String(file, skipped, file.length - skipped, ISO_8859_1);
        int start = text.lastIndexOf(MARK + " format=");
        String line = start < 0 ? "" : text.substring(start).lines().findFirst().orElse("");
        for (String field : line.split("[\\s,;\"]+", -1)) {
            String[] pair = field.split("=", 2);
            if (pair.length == 2) {
                fields.computeIfAbsent(pair[0], key -> new ArrayList<>()).add(pair[1]);
            }
        }
        units = UnitFields.read(line);
        CRC32 sum = new CRC32();
        sum.update(file, 0, skipped + Math.max(0, text.lastIndexOf(CHECKSUM)));
        intact = text.endsWith(ending(sum.getValue()));
        hasRows = skipped > 0
                || text.lines()
                        .filter(row -> !row.isBlank() && !row.startsWith("#"))
                        .skip(1)
                        .findAny()
                        .isPresent();
        cutShort =
                head.startsWith("lesson,") && !line.contains(CHECKSUM) && !text.endsWith("\n") && !text.endsWith("\r");
    }

    /** All of the trailer up to its checksum. */
    static String beginning(TaughtState state, InputSpec spec, Settings configured) {
        StringBuilder line = new StringBuilder(
                MARK + " format=" + FORMAT + " task=" + spec.mode().task());
        line.append(" signal=")
                .append(spec.kind().signal())
                .append(" rate=")
                .append(Reading.format(spec.rate().reading()));
        spec.channels().forEach(channel -> line.append(" channel=").append(encode(channel)));
        line.append(UnitFields.write(spec.described()));
        if (state.slowest().isKnown()) {
            line.append(" slowest=").append(Reading.format(state.slowest().reading()));
        }
        ClassSlots classes = spec.mode().hasClasses() ? state.classes() : ClassSlots.EMPTY;
        for (int slot = 0; slot < classes.names().size(); slot++) {
            String wired =
                    slot < classes.configured().size() ? classes.configured().get(slot) : "";
            line.append(" class=" + encode(wired) + ":" + encode(classes.names().get(slot)));
        }
        if (state.settings().network() != configured.network()) {
            line.append(
                    " network=" + configured.network() + ":" + state.settings().network());
        }
        if (state.imported() != null) {
            line.append(" imported=").append(identity(state.imported()));
        }
        return line.toString();
    }

    /** The rest of the trailer, given the CRC-32 of all the bytes before it. */
    static String ending(long checksum) {
        return CHECKSUM + Long.toHexString(checksum) + "\n";
    }

    /** Whether the file is byte for byte as a device wrote it. */
    public boolean intact() {
        return intact;
    }

    public boolean hasRows() {
        return hasRows;
    }

    /** Whether a device's file ends in the middle of a line, whose last cell would then be misread. */
    boolean cutShort() {
        return cutShort;
    }

    /** None if the file does not say. */
    public Channels channels() {
        List<String> names =
                all("channel").stream().map(ExamplesTrailer::decode).toList();
        return Channels.named(names)
                .in(names.stream().map(name -> units.getOrDefault(name, "")).toList());
    }

    Map<String, String> units() {
        return units;
    }

    public SampleRate rate() {
        return rate("rate");
    }

    /** See {@link TaughtState#slowest}. */
    SampleRate slowest() {
        return rate("slowest");
    }

    /** Whether a device would change these examples' rate or units in reading them. */
    boolean needsConverting(InputSpec spec) {
        return hasRows
                && ((spec.kind().timed() && !spec.rate().agreesWith(rate()))
                        || (!channels().names().isEmpty()
                                && !converter(spec).changes().isEmpty()));
    }

    /** Whether these examples were written beside this imported model, or beside none. */
    boolean goesWith(@Nullable Model imported) {
        return one("imported", "").equals(imported == null ? "" : identity(imported));
    }

    /** Refuses a file that is newer, or whose examples this device would misread. */
    void requireFit(InputSpec spec) {
        if (!one("format", "1").equals(Integer.toString(FORMAT))) {
            throw new Mistake("it has format " + one("format", "") + ", which needs a newer Saraf");
        }
        if (!hasRows) {
            return;
        }
        if (!channels().names().isEmpty()) {
            converter(spec);
        }
        requireSame("task", spec.mode().task().toString());
        requireSame("signal", spec.kind().signal().toString());
        spec.requireRate(rate());
    }

    /**
     * The classes as they were renamed, added and removed, as far as the configuration still has their slots. A file
     * that says nothing of those slots leaves the classes as they are.
     */
    ClassSlots classes(ClassSlots current) {
        ClassSlots configured = new ClassSlots(current.configured(), current.configured());
        ClassSlots classes = configured;
        List<String> others = new ArrayList<>();
        for (String field : all("class")) {
            String wired = decode(field.substring(0, Math.max(0, field.indexOf(':'))));
            String name = decode(field.substring(field.indexOf(':') + 1));
            if (configured.slot(wired) != ClassSlots.NONE) {
                classes = classes.named(configured.slot(wired), name);
            } else if (wired.isEmpty()) {
                others.add(name);
            }
        }
        boolean distinct =
                Set.copyOf(classes.classes()).size() == classes.classes().size();
        classes = distinct ? classes : configured;
        for (String name : others) {
            classes = name.isEmpty() || classes.slot(name) != ClassSlots.NONE ? classes : classes.appended(name);
        }
        return all("class").isEmpty() ? current : classes;
    }

    /** With the network that was chosen on the page, unless the configuration has chosen another since. */
    Settings settings(Settings current, Settings configured) {
        String prefix = configured.network() + ":";
        String choice = one("network", "");
        return choice.startsWith(prefix) ? current.with("network", choice.substring(prefix.length())) : current;
    }

    /** From these channels to a device's, which must be the same but for their order and units. */
    private UnitConverter converter(InputSpec spec) {
        int[] places = channels().find(spec.described());
        if (places.length != channels().names().size() || Arrays.stream(places).anyMatch(place -> place < 0)) {
            throw InputSpec.differs("channels", channels().names(), spec.channels());
        }
        return new UnitConverter(channels().unitsAt(places), spec.described());
    }

    private SampleRate rate(String key) {
        String rate = one(key, "0");
        return new SampleRate(Math.max(0, Reading.tryParse(rate, 0, rate.length(), '.')));
    }

    /** Not a checksum of the model's bytes, which a later format would change. */
    private static String identity(Model model) {
        return Long.toHexString(model.source());
    }

    private void requireSame(String key, String configured) {
        if (!one(key, configured).equals(configured)) {
            throw InputSpec.differs(key, one(key, ""), configured);
        }
    }

    private List<String> all(String key) {
        return fields.getOrDefault(key, List.of());
    }

    private String one(String key, String otherwise) {
        return all(key).isEmpty() ? otherwise : all(key).get(0);
    }

    private static String encode(String name) {
        return URLEncoder.encode(name, UTF_8);
    }

    private static String decode(String field) {
        try {
            return URLDecoder.decode(field, UTF_8);
        } catch (IllegalArgumentException edited) {
            return field;
        }
    }
}
