package saraf.mqtt;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.Mistake;
import saraf.config.Config;

/** A broker that wants TLS and a password, and whose certificate names only localhost. */
@Tag("heavy")
class LoginTest {
    @TempDir
    static Path folder;

    private static Mosquitto broker;

    @BeforeAll
    static void startBroker() throws Exception {
        broker = new Mosquitto(folder);
        for (String name : new String[] {"broker", "stranger"}) {
            broker.run(("openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext"
                            + " subjectAltName=DNS:localhost -keyout " + name + ".key -out " + name + ".pem")
                    .split(" "));
        }
        broker.run("mosquitto_passwd", "-b", "-c", "users", "saraf", "open sesame");
        Files.writeString(folder.resolve("right"), "open sesame\r\n");
        Files.writeString(folder.resolve("wrong"), "open barley\n");
        broker.start("password_file users\ncertfile broker.pem\nkeyfile broker.key");
    }

    @AfterAll
    static void stopBroker() {
        broker.close();
    }

    @ParameterizedTest
    @CsvSource({
        "localhost, right, ca_file = 'broker.pem', connected",
        "localhost, wrong, ca_file = 'broker.pem', refused the login",
        "localhost, right, ca_file = 'stranger.pem', check that ca_file signed",
        "localhost, right, '', check that ca_file signed",
        "127.0.0.1, right, ca_file = 'broker.pem', No subject alternative names matching IP address"
    })
    void connectsOnlyWithThePasswordAndATrustedCertificateForThatHost(
            String host, String password, String trust, String outcome) throws Exception {
        String keys = "broker = 'ssl://%s:%d'\nusername = 'saraf'\npassword_file = '%s'\n%s"
                .formatted(host, broker.port(), password, trust);
        try (Board board = new Board(folder, "tilt", "instant", keys)) {
            board.awaitBroker(outcome);
        }
    }

    @Test
    void aKeyIsNoCertificate() {
        Config.Mqtt config =
                new Config.Mqtt("ssl://localhost:1", null, null, folder.resolve("broker.key"), false, true);
        assertThatThrownBy(() -> Broker.options(config))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("there is no certificate in the ca_file");
    }
}
