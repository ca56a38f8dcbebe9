package saraf.signal;

import java.util.ArrayList;
import java.util.List;

/** Picks things that happen once, such as gestures or words, out of a stream. Allocates nothing, and serves one thread. */
public interface EventFinder {
    /** Takes a sample, and says whether an event has just ended. */
    boolean push(long[] sample);

    /** Takes the end of the stream or a gap in it, and says whether that ended an event. */
    boolean end();

    /** The most samples that an event can have. */
    int longest();

    /** The samples in the event just caught, which ends with the last sample taken. */
    int length();

    /** Copies out a sample of the event just caught. Call it before the next {@link #push}. */
    void copy(int index, long[] sample);

    /** The events in an unbroken stretch, but for one that its end cuts short. Allocates. */
    default List<List<long[]>> all(List<long[]> stretch) {
        List<List<long[]>> caught = new ArrayList<>();
        for (int i = 0; i < stretch.size(); i++) {
            if (push(stretch.get(i))) {
                caught.add(stretch.subList(i + 1 - length(), i + 1));
            }
        }
        end();
        return caught;
    }
}
