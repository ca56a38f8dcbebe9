package saraf.sensor.stream;

import org.jspecify.annotations.Nullable;
import saraf.sensor.driver.ReadResult;

/** Carries samples, and problems in their place, from one reading thread to the loop, without locks or allocation. */
final class LineQueue {
    private final long[][] samples;
    private final @Nullable String[] problems;
    private volatile long written;
    private volatile long taken;
    private volatile boolean ended;
    private String problem = "";

    LineQueue(int capacity, int channels) {
        samples = new long[capacity][channels];
        problems = new String[capacity];
    }

    /** Waits for room. */
    void put(long[] sample) throws InterruptedException {
        int slot = freeSlot();
        System.arraycopy(sample, 0, samples[slot], 0, sample.length);
        problems[slot] = null;
        publish();
    }

    void putProblem(String text) throws InterruptedException {
        problems[freeSlot()] = text;
        publish();
    }

    void end() {
        ended = true;
    }

    boolean pending() {
        return taken < written;
    }

    /** Never waits. */
    ReadResult take(long[] sample, int at) {
        // Read before the count, or lines that arrive just ahead of the end would be lost.
        boolean last = ended;
        long next = taken;
        if (next == written) {
            return last ? ReadResult.END : ReadResult.WAITING;
        }
        int slot = (int) (next % samples.length);
        String text = problems[slot];
        if (text == null) {
            System.arraycopy(samples[slot], 0, sample, at, samples[slot].length);
        } else {
            problem = text;
        }
        taken = next + 1;
        return text == null ? ReadResult.DATA : ReadResult.FAULT;
    }

    /** The last problem that was taken. */
    String problem() {
        return problem;
    }

    private int freeSlot() throws InterruptedException {
        while (written - taken == samples.length) {
            Thread.sleep(1);
        }
        return (int) (written % samples.length);
    }

    private void publish() {
        long next = written + 1;
        written = next;
    }
}
