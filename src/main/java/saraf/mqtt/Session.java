package saraf.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.jspecify.annotations.Nullable;
import saraf.config.Action;
import saraf.config.ClassNames;
import saraf.config.Config;
import saraf.device.LiveSnapshot;
import saraf.device.Remote;
import saraf.device.TaughtSnapshot;
import saraf.device.action.Firing;
import saraf.device.timeline.RecentList;
import saraf.learn.Model;
import saraf.learn.model.Signal;

/** What passes over one connection: the device's whole state first, and then each change. */
final class Session {
    private static final long POLL_MILLIS = 50;

    private final Remote device;
    private final Config.Mqtt config;
    private final Connection connection;
    private final Reports reports;
    private final Topics topics;
    private final AtomicLong firingsSent;
    private final Map<String, Message> published = new HashMap<>();
    private @Nullable TaughtSnapshot described;
    private boolean gestures;
    private long changes;

    /** The label last published: null for no decision, and at first a text that no label can be. */
    private @Nullable String shown = "\n";

    Session(Remote device, Config.Mqtt config, Reports reports, Connection connection, AtomicLong firingsSent) {
        this.firingsSent = firingsSent;
        this.device = device;
        this.config = config;
        this.connection = connection;
        this.reports = reports;
        this.topics = reports.topics();
    }

    /** Publishes the state, by way of the changes that follow the given count of them. */
    void begin(long since) throws MqttException {
        connection.subscribe(topics.availability());
        if (config.commands()) {
            for (Topics name : List.of(topics, Topics.ALL).stream().distinct().toList()) {
                connection.subscribe(name.command());
                connection.subscribe(name.model());
            }
        }
        changes = since;
        report();
        connection.publish(reports.availability(true));
    }

    /** Waits a moment for a message, and then publishes what has changed. */
    void step() throws MqttException, InterruptedException {
        Connection.Received received = connection.receive(POLL_MILLIS);
        if (received != null && !received.topic().equals(topics.availability())) {
            connection.publish(new Commands(device, reports).obey(received.topic(), received.payload()));
        } else if (received != null && new String(received.payload(), UTF_8).equals("offline")) {
            // After a power cut, the will of the last run can come later than this run's greeting.
            connection.publish(reports.availability(true));
        }
        report();
    }

    void end() throws MqttException {
        report();
        connection.publish(reports.availability(false));
        connection.sayGoodbye();
    }

    private void report() throws MqttException {
        describe(device.knowledge());
        LiveSnapshot live = device.live();
        publishIfChanged(reports.status(live));
        RecentList.Since<LiveSnapshot.Decision> news = device.changes(changes);
        changes = news.next();
        for (LiveSnapshot.Decision decision : news.items()) {
            show(decision);
            if (gestures && !decision.label().isEmpty()) {
                connection.publish(reports.gesture(decision));
            }
        }
        // The changes leave out the times when there is no decision.
        if (live.changes() == changes && !Objects.equals(label(live.decision()), shown)) {
            show(live.decision());
        }
        RecentList.Since<Firing> fired = device.firings(firingsSent.get());
        firingsSent.set(fired.next() - fired.items().size());
        for (Firing firing : fired.items()) {
            connection.publish(reports.event(firing));
            firingsSent.incrementAndGet();
        }
    }

    private void show(LiveSnapshot.@Nullable Decision decision) throws MqttException {
        connection.publish(reports.state(decision));
        shown = label(decision);
    }

    private static @Nullable String label(LiveSnapshot.@Nullable Decision decision) {
        return decision == null ? null : decision.label();
    }

    @SuppressWarnings("ReferenceEquality") // The device hands out the same object until something changes.
    private void describe(TaughtSnapshot knowledge) throws MqttException {
        if (knowledge == described) {
            return;
        }
        described = knowledge;
        Model model = knowledge.model();
        gestures = (model == null ? knowledge.settings().signal() : model.signal()) == Signal.GESTURE;
        if (config.discovery()) {
            List<String> classes = knowledge.classes().stream()
                    .map(TaughtSnapshot.Taught::name)
                    .filter(name -> !name.equals(ClassNames.NOTHING))
                    .toList();
            for (Message entity : new Discovery(topics).messages(classes, gestures, config.commands())) {
                publishIfChanged(entity);
            }
            List<String> events = device.config().actions().stream()
                    .map(Action::name)
                    .distinct()
                    .toList();
            if (!events.isEmpty()) {
                publishIfChanged(new Discovery(topics).actions(events));
            }
        }
    }

    private void publishIfChanged(Message message) throws MqttException {
        if (!message.equals(published.put(message.topic(), message))) {
            connection.publish(message);
        }
    }
}
