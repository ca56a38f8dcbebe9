package saraf.device.timeline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest items of a sequence, for readers that each come back for what is new to them. */
public final class RecentList<T> {
    /** Items, oldest first, and the count to ask from next time. */
    public record Since<T>(long next, List<T> items) {}

    private final Deque<T> items = new ArrayDeque<>();
    private final int kept;
    private long count;

    public RecentList(int kept) {
        this.kept = kept;
    }

    public void add(T item) {
        count++;
        items.addLast(item);
        if (items.size() > kept) {
            items.removeFirst();
        }
    }

    /** How many were ever added. */
    public long count() {
        return count;
    }

    /** Those added after the first {@code seen}, as far as they are still kept. */
    public Since<T> since(long seen) {
        long old = items.size() - Math.min(items.size(), count - seen);
        return new Since<>(
                count, seen >= count ? List.of() : items.stream().skip(old).toList());
    }
}
