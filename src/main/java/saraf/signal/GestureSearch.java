package saraf.signal;

import java.util.List;
import saraf.signal.warping.ClassSearch;
import saraf.signal.warping.SearchTemplates;

/**
 * Finds gestures in a stream in two ways. A {@link GestureFinder} proposes each burst of movement that ends in
 * stillness, and a {@link ClassSearch} for each class proposes whatever matches its examples, however much movement
 * surrounds it. A burst is always passed on, unless it holds a match that was; a match only if the model confirms it.
 * Allocates nothing.
 */
public final class GestureSearch extends Segmenter {
    /** The model's verdict on a proposal. The segment that the search gives is always the last that it asked about. */
    @FunctionalInterface
    public interface Check {
        /** Whether the segment is a known gesture of this class or, with {@link #ANY_CLASS}, of any. */
        boolean confirms(Segment segment, int label);
    }

    public static final int ANY_CLASS = -1;

    /** How sure the search is that no better match will come. */
    private enum Moment {
        MOVING,
        STILL,
        ENDED
    }

    private final GestureFinder finder;
    private final ClassSearch[] searches;
    private final Check check;
    private final int[] scaled;

    // In samples: where the last gesture ended, and the middle of the last that was found by a match.
    private long taken;
    private long matched = -1;

    /** A match is proposed once {@code wait} samples have brought none better. */
    public GestureSearch(Scaler scaler, GestureFinder finder, List<SearchTemplates> classes, int wait, Check check) {
        // A match may be half as long again as its template, and then wait for a longer one.
        super(scaler, 2 * classes.stream().mapToInt(own -> 2 * own.longest()).reduce(finder.longest(), Math::max));
        this.finder = finder;
        this.check = check;
        scaled = new int[scaler.columns()];
        searches = classes.stream()
                .map(own -> new ClassSearch(own, scaled.length, wait))
                .toArray(ClassSearch[]::new);
    }

    @Override
    public boolean push(long[] sample) {
        int at = storeTwice(sample);
        for (int c = 0; c < scaled.length; c++) {
            scaled[c] = channels[c][at];
        }
        for (ClassSearch search : searches) {
            search.push(scaled, seen, taken);
        }
        return finder.push(sample) ? burst(Moment.STILL) : match(Moment.MOVING);
    }

    @Override
    public boolean end() {
        boolean found = finder.end() ? burst(Moment.ENDED) : match(Moment.ENDED);
        for (ClassSearch search : searches) {
            search.reset();
        }
        seen = 0;
        taken = 0;
        matched = -1;
        return found;
    }

    private boolean burst(Moment moment) {
        long start = seen - finder.length();
        if (matched >= start) {
            return match(moment);
        }
        if (confirms(start, seen, ANY_CLASS)) {
            taken = seen - finder.stillness();
        } else if (next(moment) >= 0 && !match(moment)) {
            confirms(start, seen, ANY_CLASS);
        }
        return true;
    }

    private boolean match(Moment moment) {
        for (int label = next(moment); label >= 0; label = next(moment)) {
            ClassSearch search = searches[label];
            search.close();
            if (search.follows(taken)
                    && seen - search.start() <= ring()
                    && confirms(search.start(), search.end(), label)) {
                taken = search.end();
                matched = (search.start() + search.end()) / 2;
                return true;
            }
        }
        return false;
    }

    /** The class whose match is the cheapest of those that need wait no longer, or -1. */
    private int next(Moment moment) {
        int best = -1;
        for (int label = 0; label < searches.length; label++) {
            ClassSearch search = searches[label];
            if (search.isOpen()
                    && (moment != Moment.MOVING || search.isDue(seen))
                    && (moment == Moment.ENDED || !mayBePart(search))
                    && (best < 0 || search.cost() < searches[best].cost())) {
                best = label;
            }
        }
        return best;
    }

    private boolean mayBePart(ClassSearch search) {
        for (ClassSearch other : searches) {
            if (!other.equals(search) && other.mayContain(search, seen)) {
                return true;
            }
        }
        return false;
    }

    private boolean confirms(long start, long end, int label) {
        select(start, end);
        return check.confirms(segment(), label);
    }
}
