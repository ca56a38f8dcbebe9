package saraf.web.http;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;

/**
 * Cuts off slow clients. The JDK's server reads and writes without a time limit, but its sockets are channels, and
 * interrupting a thread that is blocked on one closes it.
 */
public final class Deadlines {
    /** For a request's headers, a small reply, or one event. */
    static final Duration BRIEF = Duration.ofSeconds(10);

    /** For a file, on a crowded wireless network. */
    static final Duration LONG = Duration.ofMinutes(2);

    private final Map<Thread, Long> due = new ConcurrentHashMap<>();
    private final LongSupplier nanoTime;

    public Deadlines(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** Gives the calling thread this long from now. */
    void allow(Duration time) {
        due.put(Thread.currentThread(), nanoTime.getAsLong() + time.toNanos());
    }

    /** Lifts the calling thread's deadline, so that no interrupt can reach work that is not the client's. */
    void lift() {
        due.remove(Thread.currentThread());
        Thread.interrupted();
    }

    /** Interrupts the threads that are late. */
    public void enforce() {
        long now = nanoTime.getAsLong();
        for (Thread waiting : due.keySet()) {
            // Done inside the map's lock, so that it cannot follow a lift().
            due.computeIfPresent(waiting, (thread, deadline) -> {
                if (now - deadline < 0) {
                    return deadline;
                }
                thread.interrupt();
                return null;
            });
        }
    }
}
