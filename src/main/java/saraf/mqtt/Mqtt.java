package saraf.mqtt;

import java.security.Security;
import java.util.HexFormat;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.tinylog.Logger;
import saraf.config.Config;
import saraf.device.Remote;

/** Keeps a device connected to its broker. All waiting happens on a thread of its own, never on the device's loop. */
public final class Mqtt implements AutoCloseable {
    private static final long RETRY_SECONDS = 2;
    private static final long GOODBYE_MILLIS = 2_000;

    private final Remote device;
    private final Config.Mqtt config;
    private final MqttConnectOptions options;
    private final Reports reports;
    private final CountDownLatch closing = new CountDownLatch(1);
    private final Thread thread = new Thread(this::run, "mqtt");

    /** Random, or boards copied from one card would throw each other off the broker. */
    private final String clientId =
            "saraf-" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());

    /** Events have their time, so those from an outage are still worth sending. */
    private final AtomicLong firingsSent = new AtomicLong();

    private String state = "";

    private Mqtt(Remote device, Config.Mqtt config) {
        this.device = device;
        this.config = config;
        this.options = Broker.options(config);
        this.reports = new Reports(new Topics(device.config().name()));
    }

    /** Returns at once, whether or not the broker is there. A bad password or certificate file is a Mistake. */
    public static Mqtt open(Remote device, Config.Mqtt config) {
        // Java would remember for ten seconds that the broker's name was not found.
        Security.setProperty("networkaddress.cache.negative.ttl", "0");
        Mqtt mqtt = new Mqtt(device, config);
        device.brokerState("connecting");
        mqtt.thread.setDaemon(true);
        mqtt.thread.start();
        return mqtt;
    }

    /** Publishes the last changes and says that the device is offline, if the broker takes them soon. */
    @Override
    public void close() {
        closing.countDown();
        try {
            thread.join(GOODBYE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            do {
                serve();
            } while (!closing.await(RETRY_SECONDS, TimeUnit.SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve() throws InterruptedException {
        try (Connection connection = new Connection(config.broker(), clientId)) {
            connection.open(options, reports.availability(false));
            Session session = new Session(device, config, reports, connection, firingsSent);
            // What happened during the first attempt is still news; what happened during an outage is not.
            session.begin(state.isEmpty() ? 0 : device.live().changes());
            enter("connected");
            while (closing.getCount() > 0) {
                session.step();
            }
            session.end();
        } catch (MqttException failure) {
            Logger.debug(failure);
            enter(Broker.explain(failure));
        } catch (RuntimeException failure) {
            Logger.debug(failure);
            enter(failure.toString());
        }
        // Nobody can send stop any more.
        new Commands(device, reports).stop();
    }

    /** Logs changes only, so that a broker that stays away fills no journal. */
    private void enter(String next) {
        if (!next.equals(state)) {
            state = next;
            device.brokerState(next);
            Logger.info("MQTT broker {}: {}", config.broker(), next);
        }
    }
}
