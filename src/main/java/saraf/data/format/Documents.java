package saraf.data.format;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;

/** Walks small JSON files that are read whole. A part that is absent, or of another kind, is empty. */
final class Documents {
    private Documents() {}

    static @Nullable Object read(String file, InputStream in) throws IOException {
        try (in) {
            return JSON.std.anyFrom(in);
        } catch (JacksonException broken) {
            throw new Mistake(file + " is not whole JSON: export it again", broken);
        }
    }

    static @Nullable Object member(@Nullable Object parent, String name) {
        return parent instanceof Map<?, ?> members ? members.get(name) : null;
    }

    static List<?> list(@Nullable Object parent, String name) {
        return member(parent, name) instanceof List<?> items ? items : List.of();
    }

    static String text(@Nullable Object parent, String name) {
        Object value = member(parent, name);
        return value == null ? "" : value.toString();
    }
}
