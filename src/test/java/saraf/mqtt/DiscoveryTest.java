package saraf.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiscoveryTest {
    private final Discovery discovery = new Discovery(new Topics("tilt"));

    @Test
    void announcesTheLabelAsASensorOfTheDevice() {
        Message label = discovery.messages(List.of("flat"), false, false).get(0);
        assertThat(label.retained()).isTrue();
        assertThat(Client.json(label.payload())).isEqualTo(Client.json("""
                {"name": "Label", "unique_id": "saraf_tilt_label", "state_topic": "saraf/tilt/state",
                 "value_template": "{{ value_json.label or None }}", "availability_topic": "saraf/tilt/availability",
                 "origin": {"name": "Saraf"},
                 "device": {"identifiers": ["saraf_tilt"], "name": "tilt", "model": "Saraf"}}"""));
    }

    @Test
    void offersControlsOnlyWhereCommandsAreTaken() {
        assertThat(discovery.messages(List.of("flat"), false, false))
                .extracting(Message::topic)
                .containsExactly(
                        "homeassistant/sensor/saraf_tilt/label/config",
                        "homeassistant/sensor/saraf_tilt/confidence/config",
                        "homeassistant/sensor/saraf_tilt/status/config");
        assertThat(discovery.messages(List.of("flat"), false, true))
                .extracting(Message::topic)
                .endsWith(
                        "homeassistant/select/saraf_tilt/teach/config",
                        "homeassistant/button/saraf_tilt/stop/config",
                        "homeassistant/button/saraf_tilt/undo/config",
                        "homeassistant/button/saraf_tilt/redo/config");
    }

    @Test
    void aClassNameIsNeverPartOfATemplate() {
        List<String> classes = List.of("{{ 1 + 1 }}", "\"quoted\"");
        Message teach = discovery.messages(classes, false, true).get(3);
        assertThat(Client.json(teach.payload()))
                .containsEntry("options", classes)
                .containsEntry("command_template", "teach {{ value }}");
    }
}
