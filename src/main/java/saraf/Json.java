package saraf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes JSON, with nulls kept and decimals written out in full. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();
    private static final JSON WRITER =
            JSON.builder(FACTORY).enable(JSON.Feature.WRITE_NULL_PROPERTIES).build();

    private Json() {}

    /** Maps, lists, arrays and plain values, on one line. */
    public static String compact(Object value) {
        return write(WRITER, value);
    }

    /** The same, indented for people. */
    public static String pretty(Object value) {
        return write(WRITER.with(JSON.Feature.PRETTY_PRINT_OUTPUT), value);
    }

    /** Reads a file token by token. */
    public static JsonParser parser(Path file) throws IOException {
        return FACTORY.createParser(Files.newInputStream(file));
    }

    private static String write(JSON writer, Object value) {
        try {
            return writer.asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
