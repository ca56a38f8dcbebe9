package saraf.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import saraf.Json;
import saraf.Limits;
import saraf.Mistake;
import saraf.Words;
import saraf.signal.convert.UnitConverter;

/**
 * Edge Impulse's data acquisition format, which has one recording in a file, read as the CSV that it stands for. The
 * samples are converted a batch at a time, so a file of any size takes little memory.
 */
final class EdgeImpulseJson extends InputStream {
    private static final int BATCH_CHARACTERS = 64 * 1024;

    private final Path file;
    private final List<String> sensors = new ArrayList<>();
    private final List<String> units = new ArrayList<>(List.of("ms"));
    private final StringBuilder csv = new StringBuilder("time (ms)");
    private final JsonParser json;
    private ByteArrayInputStream batch = new ByteArrayInputStream(new byte[0]);
    private double interval = Double.NaN;
    private long samples;
    private boolean ended;

    /** The values may come before the members that describe them, so the file is gone through twice. */
    EdgeImpulseJson(Path file) throws IOException {
        this.file = file;
        try (JsonParser first = Json.parser(file)) {
            describe(first);
        } catch (JacksonException broken) {
            throw new Mistake(
                    file + " is not whole JSON (" + broken.getOriginalMessage().split(":", -1)[0]
                            + "): export it again",
                    broken);
        }
        sensors.forEach(name -> csv.append(",\"")
                .append(Names.toHeading(name).replace("\"", "\"\""))
                .append('"'));
        csv.append('\n');
        json = Json.parser(file);
        json.nextToken();
        enter(json, "payload");
        enter(json, "values");
    }

    /** Each column's unit, if Saraf knows it. */
    List<String> units() {
        return units;
    }

    private void describe(JsonParser parser) throws IOException {
        boolean hasValues = false;
        boolean hasPayload = parser.nextToken() == JsonToken.START_OBJECT
                && enter(parser, "payload")
                && parser.isExpectedStartObjectToken();
        while (hasPayload && parser.nextToken() == JsonToken.FIELD_NAME) {
            String member = parser.currentName();
            JsonToken value = parser.nextToken();
            hasValues |= member.equals("values") && value == JsonToken.START_ARRAY;
            if (member.equals("interval_ms") && value.isNumeric()) {
                interval = parser.getDoubleValue();
            } else if (member.equals("sensors") && value == JsonToken.START_ARRAY) {
                readSensors(parser);
            }
            parser.skipChildren();
        }
        if (!hasValues || sensors.isEmpty() || Double.isNaN(interval)) {
            throw new Mistake(file + " is not an Edge Impulse recording, which has a payload with interval_ms, sensors"
                    + " and values: give other data as CSV");
        }
    }

    private void readSensors(JsonParser parser) throws IOException {
        while (parser.nextToken() == JsonToken.START_OBJECT) {
            String name = "";
            String unit = "";
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String member = parser.currentName();
                parser.nextToken();
                String text = parser.getValueAsString("").strip();
                name = member.equals("name") ? text : name;
                unit = member.equals("units") && UnitConverter.knows(text) ? text : unit;
                parser.skipChildren();
            }
            sensors.add(name);
            units.add(unit);
            Limits.check(sensors.size(), Limits.COLUMNS, "sensors in " + file, "leave some out");
        }
    }

    /** Moves to the value of the current object's next member of this name, or else to the object's end. */
    private static boolean enter(JsonParser parser, String member) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            boolean found = parser.currentName().equals(member);
            parser.nextToken();
            if (found) {
                return true;
            }
            parser.skipChildren();
        }
        return false;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (batch.available() == 0) {
            while (!ended && csv.length() < Math.max(length, BATCH_CHARACTERS)) {
                ended = json.nextToken() == JsonToken.END_ARRAY;
                if (!ended) {
                    convertSample();
                }
            }
            batch = new ByteArrayInputStream(csv.toString().getBytes(UTF_8));
            csv.setLength(0);
        }
        return batch.read(bytes, offset, length);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    /** A sample is a list of numbers or, for one sensor, a bare number. */
    private void convertSample() throws IOException {
        csv.append(samples++ * interval);
        boolean list = json.isExpectedStartArrayToken();
        boolean sound = list || sensors.size() == 1;
        for (int sensor = 0; sound && sensor < sensors.size(); sensor++) {
            sound = (list ? json.nextToken() : json.currentToken()).isNumeric();
            csv.append(',').append(json.getText());
        }
        if (!sound || (list && json.nextToken() != JsonToken.END_ARRAY)) {
            throw new Mistake(file + ", sample " + samples + ": it is not " + Words.count(sensors.size(), "number")
                    + ", one for each sensor: mend or remove it");
        }
        csv.append('\n');
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
