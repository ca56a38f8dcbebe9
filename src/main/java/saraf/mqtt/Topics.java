package saraf.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.function.IntPredicate;

/** The topics of the device with this name. No name can add a level or a wildcard, and no two share a topic. */
record Topics(String name) {
    /** The name that every device answers to, besides its own. */
    static final Topics ALL = new Topics("all");

    String state() {
        return topic("state");
    }

    String gesture() {
        return topic("gesture");
    }

    String event() {
        return topic("event");
    }

    String status() {
        return topic("status");
    }

    String availability() {
        return topic("availability");
    }

    String command() {
        return topic("command");
    }

    String model() {
        return topic("command/model");
    }

    String result() {
        return topic("result");
    }

    /** The name in the letters that Home Assistant allows in an identifier. */
    String id() {
        return "saraf_" + escape("_", c -> c == '-' || (c < 128 && Character.isLetterOrDigit(c)));
    }

    private String topic(String leaf) {
        return "saraf/" + escape("%", c -> Character.isLetterOrDigit(c) || "-_. ".indexOf(c) >= 0) + "/" + leaf;
    }

    private String escape(String mark, IntPredicate plain) {
        HexFormat hex = HexFormat.of().withPrefix(mark).withUpperCase();
        StringBuilder escaped = new StringBuilder();
        name.codePoints().forEach(c -> {
            String letter = Character.toString(c);
            escaped.append(plain.test(c) ? letter : hex.formatHex(letter.getBytes(UTF_8)));
        });
        return escaped.toString();
    }
}
