package saraf.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.Mistake;

class MqttTableTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "tcp://localhost:1883, tcp://localhost:1883",
        "HomeAssistant.local, tcp://homeassistant.local:1883",
        "mqtt://hub:1884/, tcp://hub:1884",
        "mqtts://hub, ssl://hub:8883",
        "ssl://[::1]:9000, ssl://[::1]:9000"
    })
    void takesAnAddressAsPeopleWriteIt(String typed, String broker) {
        assertThat(read("broker = '" + typed + "'")).isEqualTo(new Config.Mqtt(broker, null, null, null, false, true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "http://hub", "hub:70000", "tcp://me:secret@hub", "tcp://hub/saraf"})
    void refusesOtherAddressesWithoutQuotingThem(String typed) {
        assertThatThrownBy(() -> read("broker = '" + typed + "'"))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("line 2: that is no broker's address")
                .hasMessageNotContaining("secret");
    }

    @Test
    void findsFilesBesideTheConfiguration() throws IOException {
        Path password = Files.writeString(folder.resolve("password"), "secret");
        assertThat(read("username = 'me'\npassword_file = 'password'").passwordFile())
                .isEqualTo(password);
        assertThatThrownBy(() -> read("password_file = 'absent'")).hasMessageContaining("line 2: cannot read");
        assertThatThrownBy(() -> read("password_file = 'password'")).hasMessageContaining("needs a user");
    }

    @Test
    void refusesACertificateThatWouldProtectNothing() throws IOException {
        Files.writeString(folder.resolve("ca.pem"), "");
        assertThatThrownBy(() -> read("ca_file = 'ca.pem'")).hasMessageContaining("would not be encrypted");
    }

    private Config.Mqtt read(String keys) {
        return Config.parse("[mqtt]\n" + keys + "\n[[sensors]]\ntype = 'mpu6050'", folder.resolve("tilt.toml"))
                .mqtt();
    }
}
