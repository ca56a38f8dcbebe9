package saraf.board.simulated.chips;

import saraf.board.Clock;

/** A measurement that takes time, so that a driver which reads too early gets what it would from the real chip. */
final class Conversion {
    private final Clock clock;
    private long end = Long.MAX_VALUE;

    Conversion(Clock clock) {
        this.clock = clock;
    }

    void start(double millis) {
        end = clock.nanos() + (long) (millis * Clock.MILLISECOND);
    }

    void cancel() {
        end = Long.MAX_VALUE;
    }

    /** True once, at the first call after the time is up. */
    boolean finish() {
        boolean over = clock.nanos() >= end;
        if (over) {
            cancel();
        }
        return over;
    }
}
