package saraf.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.util.Map;

/** Talks to a page on loopback as a browser does, or as a broken one might. */
public record Client(URI root) {
    /** Only so that a test that would hang fails instead. */
    private static final int PATIENCE_MILLIS = 60_000;

    /** A status and a body. */
    public record Reply(int status, byte[] bytes) {
        public String text() {
            return new String(bytes, UTF_8);
        }
    }

    /** An open stream of events. */
    public record Events(BufferedReader lines, HttpURLConnection connection) implements AutoCloseable {
        public Map<String, Object> next(String name) throws IOException {
            String line;
            do {
                line = lines.readLine();
            } while (!line.equals("event: " + name));
            return JSON.std.mapFrom(lines.readLine().substring("data: ".length()));
        }

        @Override
        public void close() {
            connection.disconnect();
        }
    }

    public Reply get(String path) throws IOException {
        return reply(open("GET", path));
    }

    public Reply post(String path) throws IOException {
        return reply(open("POST", path));
    }

    public Reply put(String path, byte[] body) throws IOException {
        HttpURLConnection connection = open("PUT", path);
        connection.setDoOutput(true);
        connection.getOutputStream().write(body);
        return reply(connection);
    }

    public Events events() throws IOException {
        HttpURLConnection connection = open("GET", "events");
        return new Events(new BufferedReader(new InputStreamReader(connection.getInputStream(), UTF_8)), connection);
    }

    /** Sends exactly this text, and reads nothing. */
    public Socket raw(String text) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        socket.setReceiveBufferSize(1024);
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), root.getPort()));
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    /** A page that asks for events and then never reads them. */
    public Socket stall() throws IOException {
        return raw("GET /events HTTP/1.1\r\nHost: localhost\r\n\r\n");
    }

    public static String statusLine(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }

    private HttpURLConnection open(String method, String path) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) root.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
        connection.setRequestMethod(method);
        connection.setReadTimeout(PATIENCE_MILLIS);
        return connection;
    }

    private static Reply reply(HttpURLConnection connection) throws IOException {
        int status = connection.getResponseCode();
        try (InputStream body = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            return new Reply(status, body.readAllBytes());
        }
    }
}
