package saraf.config;

import java.util.HashMap;
import java.util.Map;
import saraf.board.Board;
import saraf.toml.Section;

/** The pins that a configuration has used so far. Each has one use. */
final class PinClaims {
    private final Map<Integer, String> uses = new HashMap<>();

    void reserve(int pin, String use) {
        uses.put(pin, use);
    }

    /** The key's pin, or {@link Config#NO_PIN}. */
    int read(Section table, String key) {
        return read(table, key, "the " + key + " on line " + table.lineOf(key));
    }

    /** The same. Keys with the same {@code use} may share a pin. */
    int read(Section table, String key, String use) {
        int pin = table.integer(key, 0, Board.LAST_PIN, Config.NO_PIN);
        if (pin != Config.NO_PIN && !use.equals(uses.get(pin))) {
            claim(table, key, pin, use);
        }
        return pin;
    }

    void claim(Section table, String key, int pin, String use) {
        String other = uses.putIfAbsent(pin, use);
        if (other != null) {
            throw table.mistake(key, "pin " + pin + " is already used by " + other + ": choose another pin");
        }
    }
}
