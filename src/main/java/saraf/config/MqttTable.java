package saraf.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import saraf.toml.Section;

/** Reads a configuration's {@code [mqtt]} table. */
final class MqttTable {
    private static final Pattern ADDRESS = Pattern.compile(
            "(?:(?<tls>ssl|mqtts)://|(?:tcp|mqtt)://)?(?<host>[a-z0-9.-]+|\\[[0-9a-f:]+])(?::(?<port>\\d{1,5}))?/?");

    private MqttTable() {}

    static Config.Mqtt read(Section table, Path file) {
        Config.Mqtt mqtt = new Config.Mqtt(
                broker(table),
                table.has("username") ? table.text("username", "") : null,
                readable(table, "password_file", file),
                readable(table, "ca_file", file),
                table.flag("commands", false),
                table.flag("discovery", true));
        table.refuseOthers();
        if (mqtt.passwordFile() != null && mqtt.username() == null) {
            throw table.mistake("password_file", "a password needs a user: add a line such as username = \"saraf\"");
        }
        if (mqtt.caFile() != null && !mqtt.broker().startsWith("ssl://")) {
            throw table.mistake(
                    "ca_file", "this connection would not be encrypted: write ssl:// in the broker's address");
        }
        return mqtt;
    }

    /** The address as Paho wants it. The message does not quote it, since it might hold a password. */
    private static String broker(Section table) {
        Matcher address =
                ADDRESS.matcher(table.text("broker", "localhost").strip().toLowerCase(Locale.ROOT));
        if (!address.matches() || (address.group("port") != null && Integer.parseInt(address.group("port")) > 65_535)) {
            throw table.mistake(
                    "broker",
                    "that is no broker's address: write \"tcp://HOST:1883\", or \"ssl://HOST:8883\" for TLS,"
                            + " and give a login as username and password_file");
        }
        boolean tls = address.group("tls") != null;
        String port = address.group("port") != null ? address.group("port") : tls ? "8883" : "1883";
        return (tls ? "ssl://" : "tcp://") + address.group("host") + ":" + port;
    }

    private static @Nullable Path readable(Section table, String key, Path file) {
        if (!table.has(key)) {
            return null;
        }
        Path path = file.resolveSibling(table.text(key, ""));
        if (!Files.isReadable(path)) {
            throw table.mistake(
                    key,
                    "cannot read " + path + ": check its name, and that the user " + System.getProperty("user.name")
                            + " may read it");
        }
        return path;
    }
}
