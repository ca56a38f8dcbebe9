package saraf.web.http;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.tinylog.Logger;
import saraf.Mistake;

/** The JDK's HTTP server, with a guard in front and a bound on everything that a client can make it hold. */
public final class Server implements AutoCloseable {
    /** A browser opens up to six while it loads, so this lets a full classroom arrive at once. */
    static final int CONNECTIONS = 256;

    static {
        // The server takes these only as properties, once.
        System.setProperty("jdk.httpserver.maxConnections", Integer.toString(CONNECTIONS));
        System.setProperty("sun.net.httpserver.maxIdleConnections", "32");
        System.setProperty("sun.net.httpserver.maxReqHeaderSize", "32768");
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    /** Answers the calls that the guard lets in. */
    public interface Site {
        void answer(String path, Call call) throws IOException;
    }

    private final HttpServer http;
    private final Guard guard;
    private final Deadlines deadlines;
    private final Site site;
    private final ExecutorService workers = new ThreadPoolExecutor(
            0, CONNECTIONS, 5, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> new Thread(work, "page-request"));

    public Server(InetSocketAddress address, Guard guard, Deadlines deadlines, Site site) throws IOException {
        this.guard = guard;
        this.deadlines = deadlines;
        this.site = site;
        http = HttpServer.create(address, CONNECTIONS);
        http.setExecutor(exchange -> workers.execute(() -> readInTime(exchange)));
        http.createContext("/", this::handle);
        http.start();
    }

    public int port() {
        return http.getAddress().getPort();
    }

    private void readInTime(Runnable exchange) {
        deadlines.allow(Deadlines.BRIEF);
        try {
            exchange.run();
        } finally {
            deadlines.lift();
        }
    }

    // An IOException means that the client has gone. The server frees its connection only if that is thrown on.
    private void handle(HttpExchange exchange) throws IOException {
        deadlines.lift();
        Call call = new Call(exchange, deadlines);
        try {
            String path = exchange.getRequestURI().getRawPath();
            site.answer(guard.admit(exchange.getRequestHeaders(), path), call);
        } catch (Refusal refusal) {
            call.refuse(refusal.status(), String.valueOf(refusal.getMessage()));
        } catch (Mistake mistake) {
            call.refuse(400, String.valueOf(mistake.getMessage()));
        } catch (RuntimeException failure) {
            Logger.error(failure, "A request from the page failed");
            call.refuse(500, "The device could not do that. Its log says why.");
        }
    }

    @Override
    public void close() {
        http.stop(0);
        workers.shutdown();
    }
}
