package saraf.device;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** A thread that does one job whenever it is woken, and at least once in every interval. */
final class Worker {
    private final Runnable job;
    private final Consumer<Throwable> failure;
    private final Thread thread;
    private volatile boolean stopped;

    Worker(String name, long intervalNanos, Runnable job, Consumer<Throwable> failure) {
        this.job = job;
        this.failure = failure;
        thread = daemon(name, () -> {
            while (!stopped) {
                job.run();
                LockSupport.parkNanos(intervalNanos);
            }
        });
    }

    void start() {
        thread.start();
    }

    /** Never waits and allocates nothing, so the loop may call it. */
    void wake() {
        LockSupport.unpark(thread);
    }

    /** Lets the thread end after the job that it is doing. */
    void stop() {
        stopped = true;
        wake();
    }

    /** Stops, and has the job done a last time. The job may block, so this waits only so long for it. */
    void finish(long milliseconds) {
        stop();
        Thread last = daemon(thread.getName(), job);
        last.start();
        try {
            last.join(milliseconds);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Thread daemon(String name, Runnable work) {
        Thread made = new Thread(work, name);
        made.setDaemon(true);
        made.setUncaughtExceptionHandler((unused, cause) -> failure.accept(cause));
        return made;
    }
}
