package saraf.mqtt;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.SocketFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.TrustManagerFactory;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import saraf.Mistake;
import saraf.config.Config;

/** How to reach a broker, and what to do when it cannot be reached. */
final class Broker {
    /** A broker whose host lost power is only missed at the next ping. */
    private static final int PING_SECONDS = 5;

    private static final int CONNECT_SECONDS = 4;
    private static final int UNCOUNTED = 1024;

    private Broker() {}

    /** Reads the password and the certificates. Paho checks the certificate's host name by default. */
    static MqttConnectOptions options(Config.Mqtt config) {
        MqttConnectOptions options = new MqttConnectOptions();
        // Left to itself, Paho follows each failure with a second try at version 3.1.
        options.setMqttVersion(MqttConnectOptions.MQTT_VERSION_3_1_1);
        // The broker must not save up commands while the device is away.
        options.setCleanSession(true);
        // Only one message is ever in flight, but Paho counts finished ones off late, on another thread.
        options.setMaxInflight(UNCOUNTED);
        options.setKeepAliveInterval(PING_SECONDS);
        options.setConnectionTimeout(CONNECT_SECONDS);
        if (config.username() != null) {
            options.setUserName(config.username());
        }
        if (config.passwordFile() != null) {
            options.setPassword(password(config.passwordFile()));
        }
        if (config.caFile() != null) {
            options.setSocketFactory(trusting(config.caFile()));
        }
        return options;
    }

    /** The cause and the cure. */
    static String explain(MqttException failure) {
        if (failure.getCause() instanceof SSLHandshakeException refusal) {
            return refusal.getMessage() + ": check that ca_file signed the broker's certificate, that the certificate"
                    + " names this host, and this board's date";
        }
        return switch (failure.getReasonCode()) {
            case MqttException.REASON_CODE_FAILED_AUTHENTICATION, MqttException.REASON_CODE_NOT_AUTHORIZED ->
                "it refused the login: check username and password_file";
            default -> "no answer: check that it runs, and the host, port and tcp:// or ssl:// in its address";
        };
    }

    private static char[] password(Path file) {
        try {
            return Files.readString(file).lines().findFirst().orElse("").toCharArray();
        } catch (IOException e) {
            throw new Mistake("cannot read the password_file " + file + ": save it as one line of UTF-8 text", e);
        }
    }

    private static SocketFactory trusting(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore authorities = KeyStore.getInstance(KeyStore.getDefaultType());
            authorities.load(null, null);
            for (Certificate one : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                authorities.setCertificateEntry("ca" + authorities.size(), one);
            }
            if (authorities.size() == 0) {
                throw new IOException("the file is empty");
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(authorities);
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(null, trust.getTrustManagers(), null);
            return tls.getSocketFactory();
        } catch (IOException | GeneralSecurityException e) {
            throw new Mistake(
                    "there is no certificate in the ca_file " + file
                            + ": give the one that signed the broker's, in PEM form, and not a key",
                    e);
        }
    }
}
