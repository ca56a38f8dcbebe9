package saraf.mqtt;

import java.util.Map;
import saraf.Json;

/** Something to publish. The broker keeps a retained one for those who subscribe later. */
record Message(String topic, String payload, boolean retained) {

    static Message json(String topic, Map<String, ?> fields, boolean retained) {
        return new Message(topic, Json.compact(fields), retained);
    }
}
