package saraf.signal.warping;

import saraf.fixed.Fixed;

/**
 * Searches a stream for one class, and holds its best recent match. Times are counted in samples. Allocates nothing,
 * and serves one thread.
 */
public final class ClassSearch {
    // Another class's path is a rival to a match if each of its frames costs at most this share of the match's.
    private static final int RIVAL_PERCENT = 150;

    // Matches that cost less than this are all as good as each other.
    private static final int CLOSE = Fixed.ONE / 5;

    // The ends of a match are only known to within its length over this.
    private static final int SLACK = 8;

    private final SearchTemplates templates;
    private final int wait;
    private final Framer framer;
    private final SubsequenceWarping[] warpings;

    private long start;
    private long end;
    private int cost;
    private long frameCost;
    private boolean open;

    /** A match is due once {@code wait} samples have brought none better, or sooner if it is short. */
    public ClassSearch(SearchTemplates templates, int channels, int wait) {
        this.templates = templates;
        this.wait = wait;
        framer = new Framer(channels, templates.step());
        warpings = templates.templates().stream().map(SubsequenceWarping::new).toArray(SubsequenceWarping[]::new);
    }

    /** Takes a scaled sample, which makes {@code seen} of them. Those before {@code taken} belong to a gesture. */
    public void push(int[] sample, long seen, long taken) {
        if (!framer.push(sample)) {
            return;
        }
        for (SubsequenceWarping warping : warpings) {
            warping.push(framer.frame(), seen - templates.step());
            long from = warping.start(warping.frames());
            int offered = warping.cost();
            boolean plausible = offered <= templates.limit()
                    && seen - from >= templates.shortest()
                    && seen - from <= templates.longest()
                    && follows(from, seen, taken);
            // A match that was turned down still stands against worse ones in the same place.
            if (plausible && (offered < cost || (!open && follows(from, seen, end)))) {
                start = from;
                end = seen;
                cost = offered;
                frameCost = warping.frameCostAt(Math.max(offered, CLOSE));
                open = true;
            }
        }
    }

    /** Whether there is a match that has not been proposed yet. */
    public boolean isOpen() {
        return open;
    }

    /** Whether the match has waited long enough, and no far better one is on its way. */
    public boolean isDue(long seen) {
        return seen - end >= Math.min(wait, (end - start) / 2) && !mayImprove();
    }

    public long start() {
        return start;
    }

    public long end() {
        return end;
    }

    /** See {@link SubsequenceWarping#cost}. */
    public int cost() {
        return cost;
    }

    /** Whether the match starts after a time, or nearly. */
    public boolean follows(long time) {
        return follows(start, end, time);
    }

    /** Notes that the match has been proposed. */
    public void close() {
        open = false;
    }

    /**
     * Whether another class's match may be only part of a gesture of this one, as a circle is of a double circle: this
     * class has a match, or is on its way to one, that takes it in and fits about as well.
     */
    public boolean mayContain(ClassSearch other, long seen) {
        // Only the longer of two matches may hold the other back, or each could wait for the other.
        if (open && end - start > other.end - other.start && other.isPartOf(start, end, frameCost)) {
            return true;
        }
        for (SubsequenceWarping warping : warpings) {
            long most = warping.frameCostAt(templates.limit());
            for (int covered = 1; covered < warping.frames(); covered++) {
                long each = warping.frameCost(covered);
                if (each <= most && other.isPartOf(warping.start(covered), seen, each)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Forgets the stream so far. */
    public void reset() {
        for (SubsequenceWarping warping : warpings) {
            warping.reset();
        }
        framer.reset();
        end = 0;
        open = false;
    }

    /** Most of a gesture that repeats itself is a fair match for all of it, and ends sooner. */
    private boolean mayImprove() {
        for (SubsequenceWarping warping : warpings) {
            long most = warping.frameCostAt(cost / 2);
            for (int covered = 1; covered < warping.frames(); covered++) {
                if (warping.frameCost(covered) < most && warping.start(covered) <= (start + end) / 2) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isPartOf(long from, long to, long rivalFrameCost) {
        long length = end - start;
        boolean longer = to > end + length / SLACK || (to >= end - length / SLACK && from < start - length / 4);
        return longer && from <= start + length / 2 && rivalFrameCost <= frameCost * RIVAL_PERCENT / 100;
    }

    private static boolean follows(long from, long to, long time) {
        return from + (to - from) / SLACK >= time;
    }
}
