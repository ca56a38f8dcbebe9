package saraf.mqtt;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import saraf.device.LiveSnapshot;
import saraf.device.action.Firing;
import saraf.device.timeline.TimelineEntry;
import saraf.fixed.Fixed;

/** What a device says about itself. */
record Reports(Topics topics) {
    private static final int DECIMALS = 4;

    Message availability(boolean online) {
        return new Message(topics.availability(), online ? "online" : "offline", true);
    }

    /** A decision under {@code predict}'s column names. Without one, the names are empty and the numbers null. */
    Message state(LiveSnapshot.@Nullable Decision decision) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("recording", "");
        fields.put("row", decision == null ? null : decision.row());
        fields.put("label", decision == null ? "" : decision.label());
        fields.put("best", decision == null ? "" : decision.best());
        fields.put("confidence", decision == null ? null : decimal(decision.confidence()));
        fields.put("novelty", decision == null ? null : decimal(decision.novelty()));
        return Message.json(topics.state(), fields, true);
    }

    /** Not retained: a gesture must not happen again for each new subscriber. */
    Message gesture(LiveSnapshot.Decision decision) {
        return Message.json(topics.gesture(), Map.of("event_type", decision.label()), false);
    }

    /** Not retained either. */
    Message event(Firing firing) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("event_type", firing.name());
        fields.put("label", firing.label());
        fields.put("time", TimelineEntry.format(firing.time()));
        return Message.json(topics.event(), fields, false);
    }

    Message status(LiveSnapshot live) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("status", live.status().toString());
        fields.put("teaching", live.teaching());
        fields.put("fault", live.health().fault());
        fields.put("save_error", live.health().saveError());
        return Message.json(topics.status(), fields, true);
    }

    /** The answer to a command: why it was refused, or else what it did if that is worth saying. */
    Message result(String command, @Nullable String error, @Nullable String message) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("command", command);
        fields.put("ok", error == null);
        fields.put("error", error);
        if (message != null) {
            fields.put("message", message);
        }
        return Message.json(topics.result(), fields, false);
    }

    private static BigDecimal decimal(int value) {
        return new BigDecimal(Fixed.format(value, DECIMALS));
    }
}
