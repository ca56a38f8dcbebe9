package saraf.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import saraf.Json;
import saraf.web.Client;

/** The server and the broadcast without a device, on a clock that the tests move. */
@Timeout(120)
class SlowClientTest {
    private final AtomicLong now = new AtomicLong();
    private final Deadlines deadlines = new Deadlines(now::get);
    private final Broadcast broadcast = new Broadcast();
    private Server server;
    private Client client;

    @BeforeEach
    void start() throws IOException {
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        server = new Server(address, Guard.forLoopback(), deadlines, (path, call) -> {
            if (path.equals("events")) {
                broadcast.serve(call);
            } else {
                call.reply("text/plain", call.body(1 << 20));
            }
        });
        client = new Client(URI.create("http://127.0.0.1:" + server.port() + "/"));
    }

    @AfterEach
    void stop() {
        broadcast.close();
        server.close();
    }

    @Test
    void unfinishedHeadersAndUploadsAreCutOffAndDelayNobody() throws Exception {
        try (Socket headers = client.raw("GET / HTTP/1.1\r\nHost: loc");
                Socket upload = client.raw("PUT /x HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nabc")) {
            assertThat(client.put("x", "whole".getBytes()).text()).isEqualTo("whole");
            for (Socket slow : List.of(headers, upload)) {
                CompletableFuture<Boolean> closed = CompletableFuture.supplyAsync(() -> endsUnanswered(slow));
                passTimeUntil(closed::isDone);
                assertThat(closed).isCompletedWithValue(true);
            }
        }
    }

    @Test
    void anUploadThatStopsShortIsNotTaken() throws IOException {
        try (Socket upload = client.raw("PUT /x HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nabc")) {
            upload.shutdownOutput();
            assertThat(endsUnanswered(upload)).isTrue();
        }
    }

    @Test
    void anUploadOverTheLimitIsRefusedBeforeItIsSent() throws IOException {
        try (Socket upload = client.raw("PUT /x HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n")) {
            assertThat(Client.statusLine(upload)).startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void aStalledPageHoldsUpNoOtherAndLosesItsSeat() throws Exception {
        try (Socket stalled = client.stall()) {
            assertThat(Client.statusLine(stalled)).startsWith("HTTP/1.1 200");
            try (Client.Events reader = client.events()) {
                // More than the sockets' buffers hold.
                String padding = "x".repeat(1 << 20);
                for (int frame = 0; frame < 12; frame++) {
                    broadcast.publish(Json.compact(Map.of("frame", frame, "padding", padding)));
                    assertThat(reader.next("live")).containsEntry("frame", frame);
                }
            }
            passTimeUntil(() -> {
                broadcast.publish("{}");
                return !broadcast.isWatched();
            });
        }
    }

    @Test
    void aPageOverTheLimitIsToldSo() throws IOException {
        List<Client.Events> pages = new ArrayList<>();
        while (pages.size() < Broadcast.PAGES) {
            pages.add(client.events());
        }
        assertThat(client.get("events").text()).startsWith("64 pages are open");
        pages.forEach(Client.Events::close);
    }

    private void passTimeUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            now.addAndGet(Deadlines.BRIEF.toNanos());
            deadlines.enforce();
            Thread.sleep(2);
        }
    }

    private static boolean endsUnanswered(Socket socket) {
        try {
            return socket.getInputStream().read() < 0;
        } catch (IOException reset) {
            return !(reset instanceof SocketTimeoutException);
        }
    }
}
