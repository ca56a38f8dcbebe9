package saraf.board;

import java.util.concurrent.locks.LockSupport;

/** Time that only goes forward, whatever happens to the date. */
public interface Clock {
    long MICROSECOND = 1_000;
    long MILLISECOND = 1_000_000;
    long SECOND = 1_000_000_000;

    /** The machine's own clock. */
    Clock REAL = new Clock() {
        private final long start = System.nanoTime();

        @Override
        public long nanos() {
            return System.nanoTime() - start;
        }

        @Override
        public long millis() {
            return System.currentTimeMillis();
        }

        @Override
        public void sleepUntil(long nanos) {
            while (nanos() < nanos && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(nanos - nanos());
            }
        }
    };

    /** Nanoseconds since the clock started. */
    long nanos();

    /** The date, as milliseconds since 1970. Unlike {@link #nanos}, it jumps when the machine's clock is set. */
    default long millis() {
        return nanos() / MILLISECOND;
    }

    /** Returns once {@link #nanos} has reached the given time, or sooner if the thread is interrupted. */
    void sleepUntil(long nanos);
}
