package saraf.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.device.Remote;

/** Carries out what arrives on the command topics, and answers with the result. */
record Commands(Remote device, Reports reports) {
    /** Tells this holder of a class's button from the page and the real button. */
    private static final String SOURCE = "mqtt";

    private static final int LONGEST = 1024;

    Message obey(String topic, byte[] payload) {
        if (topic.equals(reports.topics().model()) || topic.equals(Topics.ALL.model())) {
            return attempt("model", () -> device.putModel(payload));
        }
        String[] words = new String(payload, 0, Math.min(payload.length, LONGEST), UTF_8)
                .strip()
                .split("\\s+", 2);
        String verb = words[0].toLowerCase(Locale.ROOT);
        String name = words.length > 1 ? words[1] : "";
        if (verb.equals("teach")) {
            return attempt(verb, () -> device.teach(SOURCE, name));
        } else if (verb.equals("stop") && name.isEmpty()) {
            return attempt(verb, this::stop);
        } else if (verb.equals("undo") && name.isEmpty()) {
            return answer(verb, device::undo);
        } else if (verb.equals("redo") && name.isEmpty()) {
            return answer(verb, device::redo);
        }
        return reports.result(
                "",
                "that is no command: send teach CLASS, stop, undo or redo, or a model to " + topic + "/model",
                null);
    }

    void stop() {
        device.stop(SOURCE);
    }

    private Message attempt(String verb, Runnable command) {
        return answer(verb, () -> {
            command.run();
            return null;
        });
    }

    private Message answer(String verb, Supplier<@Nullable String> command) {
        try {
            return reports.result(verb, null, command.get());
        } catch (Mistake refusal) {
            Logger.warn("MQTT: refused {}: {}", verb, refusal.getMessage());
            return reports.result(verb, refusal.getMessage(), null);
        }
    }
}
