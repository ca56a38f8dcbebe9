package saraf.device.loop;

import java.util.Arrays;

/**
 * One decision for each thing that passes the sensor, between two sights of the background. As a thing comes and goes
 * the sensor sees a mixture, which may look like a third class, so only the middle third of the passage has a vote.
 */
final class Passage {
    private static final int KEPT = 64;

    private final String background;
    private final int shortest;
    private final int steady;

    /** An even sample of the passage's decisions. */
    private final Decision[] kept = new Decision[KEPT];

    private int count;
    private int stride;
    private long length;
    private int backgroundRun;
    private String runLabel = "";
    private int run;

    /** Whether the background has been seen since the last decision. A thing that was there already did not pass. */
    private boolean open;

    /**
     * @param shortest the fewest decisions that make a passage, or the gap between two
     * @param steady after this many alike, a thing that has stopped is decided without waiting for it to leave
     */
    Passage(String background, int shortest, int steady) {
        this.background = background;
        this.shortest = shortest;
        this.steady = Math.max(shortest, steady);
        Arrays.setAll(kept, i -> new Decision());
        reset();
    }

    /** Takes an unsmoothed decision. Says whether a thing is now decided, and then writes that to {@code result}. */
    boolean take(Decision decision, Decision result) {
        if (decision.label().equals(background)) {
            run = 0;
            if (++backgroundRun < shortest) {
                return false;
            }
            boolean passed = open && length >= shortest;
            if (passed) {
                vote(result);
            }
            reset();
            open = true;
            return passed;
        }
        backgroundRun = 0;
        keep(decision);
        run = decision.label().equals(runLabel) ? run + 1 : 1;
        runLabel = decision.label();
        if (!open || run < steady) {
            return false;
        }
        open = false;
        result.copy(decision);
        result.momentary = true;
        return true;
    }

    void reset() {
        count = 0;
        stride = 1;
        length = 0;
        backgroundRun = 0;
        run = 0;
        open = false;
    }

    private void keep(Decision decision) {
        if (count == KEPT) {
            count = KEPT / 2;
            stride *= 2;
            for (int i = 1; i < count; i++) {
                kept[i].copy(kept[2 * i]);
            }
        }
        if (length++ % stride == 0) {
            kept[count++].copy(decision);
        }
    }

    private void vote(Decision result) {
        int from = count / 3;
        int to = count - from;
        int best = count / 2;
        for (int i = from; i < to; i++) {
            best = votes(i, from, to) > votes(best, from, to) ? i : best;
        }
        result.copy(kept[best]);
        result.row = kept[from].row;
        result.rows = (int) (kept[to - 1].row + kept[to - 1].rows - result.row);
        result.momentary = true;
    }

    private int votes(int candidate, int from, int to) {
        int votes = 0;
        for (int i = from; i < to; i++) {
            votes += kept[i].label().equals(kept[candidate].label()) ? 1 : 0;
        }
        return votes;
    }
}
