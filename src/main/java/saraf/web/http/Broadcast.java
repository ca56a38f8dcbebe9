package saraf.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.Semaphore;

/**
 * Sends the same server-sent events to every open page. Nothing is queued: each page's own thread writes the newest
 * frame when it is free to, so a slow page misses frames and holds up nobody else.
 */
public final class Broadcast implements AutoCloseable {
    static final int PAGES = 64;

    private record Frame(long number, long edition, byte[] knowledge, byte[] live) {}

    private final Semaphore seats = new Semaphore(PAGES);
    private Frame newest = new Frame(0, 0, new byte[0], new byte[0]);
    private boolean closed;

    public boolean isWatched() {
        return seats.availablePermits() < PAGES;
    }

    /** Sends what changes many times a second. */
    public synchronized void publish(String live) {
        newest = new Frame(newest.number + 1, newest.edition, newest.knowledge, event("live", live));
        notifyAll();
    }

    /** Sends what seldom changes too. A page gets the latest knowledge before any live event that follows it. */
    public synchronized void publish(String knowledge, String live) {
        newest = new Frame(newest.number + 1, newest.edition + 1, event("knowledge", knowledge), event("live", live));
        notifyAll();
    }

    /** Streams to one page until it goes, or the broadcast is closed. */
    public void serve(Call call) throws IOException {
        if (!seats.tryAcquire()) {
            throw new Refusal(503, PAGES + " pages are open on this device, which is the limit: close one.");
        }
        try {
            // The frame that is there already may be hours old.
            long sent = newestNumber();
            long edition = 0;
            call.beginEvents();
            while (true) {
                Frame frame = after(sent);
                if (frame.edition != edition) {
                    call.emit(frame.knowledge);
                }
                call.emit(frame.live);
                sent = frame.number;
                edition = frame.edition;
            }
        } finally {
            seats.release();
        }
    }

    private synchronized long newestNumber() {
        return newest.number;
    }

    private synchronized Frame after(long number) throws IOException {
        try {
            while (newest.number == number && !closed) {
                wait();
            }
        } catch (InterruptedException late) {
            throw new InterruptedIOException("the page's deadline passed");
        }
        if (closed) {
            throw new IOException("the device is stopping");
        }
        return newest;
    }

    // JSON escapes line ends, so no text in it can start another event.
    private static byte[] event(String name, String json) {
        return ("event: " + name + "\ndata: " + json + "\n\n").getBytes(UTF_8);
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }
}
