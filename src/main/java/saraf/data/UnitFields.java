package saraf.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import saraf.signal.convert.Channels;

/** The units of a device's examples, which stand in the comment that ends the table, as in {@code unit=ax:g}. */
public final class UnitFields {
    private static final String ENCODED = "((?:[\\w.*+-]|%\\p{XDigit}{2})++)";
    private static final Pattern FIELD = Pattern.compile(" unit=" + ENCODED + ":" + ENCODED);
    private static final int END_BYTES = 512 << 10;

    private UnitFields() {}

    /** A field for each channel with a unit that its name does not give. Each starts with a space. */
    public static String write(Channels channels) {
        StringBuilder fields = new StringBuilder();
        for (int c = 0; c < channels.names().size(); c++) {
            String name = channels.names().get(c);
            String unit = channels.units().get(c);
            if (!unit.isEmpty() && Channels.unitIn(name).isEmpty()) {
                fields.append(" unit=" + URLEncoder.encode(name, UTF_8) + ":" + URLEncoder.encode(unit, UTF_8));
            }
        }
        return fields.toString();
    }

    /** The units in a comment, by channel. */
    public static Map<String, String> read(String comment) {
        Map<String, String> units = new HashMap<>();
        for (Matcher field = FIELD.matcher(comment); field.find(); ) {
            units.put(URLDecoder.decode(field.group(1), UTF_8), URLDecoder.decode(field.group(2), UTF_8));
        }
        return units;
    }

    /** The same from the end of a file. A pipe has none, since its end cannot be read first. */
    static Map<String, String> read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Map.of();
        }
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Math.max(0, Files.size(file) - END_BYTES));
            String end = new String(in.readNBytes(END_BYTES), ISO_8859_1);
            return read(end.substring(end.lastIndexOf('#') + 1));
        }
    }
}
