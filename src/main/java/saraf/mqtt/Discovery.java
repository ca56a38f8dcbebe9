package saraf.mqtt;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The entities that Home Assistant makes for a device. The messages are retained, so it finds them whenever it starts.
 * Class names appear only as values, never inside a template.
 */
record Discovery(Topics topics) {
    /** The one entity that all the actions' events come through. */
    Message actions(List<String> names) {
        return entity("event", "action", Map.of("state_topic", topics.event(), "event_types", names));
    }

    List<Message> messages(List<String> classes, boolean gestures, boolean commands) {
        List<Message> messages = new ArrayList<>(List.of(label(), confidence(), status()));
        if (gestures && !classes.isEmpty()) {
            messages.add(entity("event", "gesture", Map.of("state_topic", topics.gesture(), "event_types", classes)));
        }
        if (commands && !classes.isEmpty()) {
            messages.add(teach(classes));
        }
        if (commands) {
            messages.addAll(List.of(button("stop"), button("undo"), button("redo")));
        }
        return messages;
    }

    // A template that gives None sets the entity to Home Assistant's own "unknown".
    private Message label() {
        return entity(
                "sensor",
                "label",
                Map.of("state_topic", topics.state(), "value_template", "{{ value_json.label or None }}"));
    }

    private Message confidence() {
        return entity(
                "sensor",
                "confidence",
                Map.of(
                        "state_topic", topics.state(),
                        "value_template", "{{ (value_json.confidence * 100) | round if value_json.best else None }}",
                        "unit_of_measurement", "%",
                        "entity_category", "diagnostic"));
    }

    private Message status() {
        return entity(
                "sensor",
                "status",
                Map.of(
                        "state_topic",
                        topics.status(),
                        "value_template",
                        "{{ value_json.status }}",
                        "json_attributes_topic",
                        topics.status(),
                        "entity_category",
                        "diagnostic"));
    }

    private Message teach(List<String> classes) {
        return entity(
                "select",
                "teach",
                Map.of(
                        "options",
                        classes,
                        "command_topic",
                        topics.command(),
                        "command_template",
                        "teach {{ value }}",
                        "state_topic",
                        topics.status(),
                        "value_template",
                        "{{ value_json.teaching or None }}"));
    }

    private Message button(String command) {
        return entity("button", command, Map.of("command_topic", topics.command(), "payload_press", command));
    }

    private Message entity(String component, String name, Map<String, ?> own) {
        Map<String, Object> fields = new TreeMap<>(own);
        fields.put("name", Character.toUpperCase(name.charAt(0)) + name.substring(1));
        fields.put("unique_id", topics.id() + "_" + name);
        fields.put("availability_topic", topics.availability());
        fields.put("origin", Map.of("name", "Saraf"));
        fields.put("device", Map.of("identifiers", List.of(topics.id()), "name", topics.name(), "model", "Saraf"));
        return Message.json("homeassistant/" + component + "/" + topics.id() + "/" + name + "/config", fields, true);
    }
}
