package saraf.evaluation;

import java.util.ArrayList;
import java.util.List;
import saraf.fixed.Random;

/** An even sample of a stream of any length, by reservoir sampling. The same stream gives the same sample. */
final class Reservoir<T> {
    private final List<T> items = new ArrayList<>();
    private final Random random = new Random(1);
    private final int size;
    private int seen;

    Reservoir(int size) {
        this.size = size;
    }

    void add(T item) {
        int place = random.below(++seen);
        if (items.size() < size) {
            items.add(item);
        } else if (place < size) {
            items.set(place, item);
        }
    }

    /** How many were offered. */
    int seen() {
        return seen;
    }

    List<T> items() {
        return List.copyOf(items);
    }
}
