package saraf.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Objects;

/** One request and its reply. Every wait for the client has a deadline. */
public final class Call {
    private static final int BYTES_PER_MB = 1024 * 1024;

    /** Only the page's own files may run, no script may turn text into markup, and no site may frame the page. */
    private static final String POLICY =
            "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

    private final HttpExchange exchange;
    private final Deadlines deadlines;

    Call(HttpExchange exchange, Deadlines deadlines) {
        this.exchange = exchange;
        this.deadlines = deadlines;
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Security-Policy", POLICY);
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("Cache-Control", "no-store");
    }

    public String method() {
        return exchange.getRequestMethod();
    }

    /** A value from the query. */
    public String value(String name) {
        String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        for (String pair : query.split("&", -1)) {
            if (pair.startsWith(name + "=")) {
                return URLDecoder.decode(pair.substring(name.length() + 1), UTF_8);
            }
        }
        throw new Refusal(400, "The request needs ?" + name + "=");
    }

    /** A whole number from the query. */
    public int number(String name) {
        String digits = value(name);
        if (!digits.matches("-?\\d{1,9}")) {
            throw new Refusal(400, "The request's " + name + " must be a whole number.");
        }
        return Integer.parseInt(digits);
    }

    /** The request's body, which is refused unread if it is longer than {@code limit} bytes. */
    public byte[] body(int limit) throws IOException {
        String stated = exchange.getRequestHeaders().getFirst("Content-Length");
        if (stated == null) {
            throw new Refusal(411, "An upload needs a Content-Length.");
        }
        if (Long.parseLong(stated) > limit) {
            throw new Refusal(413, "The file is over the limit of " + limit / BYTES_PER_MB + " MB: send a part of it.");
        }
        byte[] body = new byte[Integer.parseInt(stated)];
        deadlines.allow(Deadlines.LONG);
        // The server's stream throws if the client stops short.
        exchange.getRequestBody().readNBytes(body, 0, body.length);
        deadlines.lift();
        return body;
    }

    public void reply(String type, byte[] content) throws IOException {
        send(200, type, content, Deadlines.LONG);
    }

    /** Says that a command has been carried out. */
    public void done() throws IOException {
        deadlines.allow(Deadlines.BRIEF);
        exchange.sendResponseHeaders(204, -1);
    }

    void refuse(int status, String reason) throws IOException {
        send(status, "text/plain; charset=utf-8", reason.getBytes(UTF_8), Deadlines.BRIEF);
    }

    /** Starts a reply that {@link #emit} adds to. */
    void beginEvents() throws IOException {
        begin(200, "text/event-stream", Deadlines.BRIEF);
        // Newer JDKs hold the headers back until the first flush.
        exchange.getResponseBody().flush();
    }

    void emit(byte[] events) throws IOException {
        deadlines.allow(Deadlines.BRIEF);
        exchange.getResponseBody().write(events);
        exchange.getResponseBody().flush();
        deadlines.lift();
    }

    private void send(int status, String type, byte[] content, Duration time) throws IOException {
        begin(status, type, time);
        try (OutputStream out = exchange.getResponseBody()) {
            if (!method().equals("HEAD")) {
                out.write(content);
            }
        }
    }

    // Replies are chunked. Given a length, the server would keep a buffer of twice that size for the connection.
    private void begin(int status, String type, Duration time) throws IOException {
        deadlines.allow(time);
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(status, method().equals("HEAD") ? -1 : 0);
    }
}
