package saraf.device.loop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.device.lessons.InputSpec;
import saraf.fixed.Reading;

/**
 * All that the loop tells the rest of the device: a ring buffer with one writer, which never waits, and one reader.
 * The writer keeps to half of the ring, so the other half holds the recent past still for the reader.
 */
public final class EventRing {
    private static final int SECONDS = 8;
    private static final int FEWEST_EVENTS = 1024;
    private static final int MOST_VALUES = 1 << 16;

    private final Event[] ring;
    private final Event spare;
    private volatile long written;
    private volatile long read;
    private boolean lost;

    public EventRing(InputSpec spec) {
        int wanted = Math.max(FEWEST_EVENTS, spec.rate().samplesIn(SECONDS * Reading.ONE));
        ring = new Event[Math.max(64, Math.min(wanted, MOST_VALUES / Math.max(spec.width(), 16)))];
        Arrays.setAll(ring, i -> new Event(spec.width()));
        spare = new Event(spec.width());
    }

    /** The events that the writer can add now. */
    int room() {
        return (int) (ring.length / 2 - (written - read));
    }

    boolean halfFull() {
        return room() < ring.length / 4;
    }

    /** The event to fill next. If the reader has fallen behind, it is one that nobody will see. */
    Event claim(Event.Kind kind) {
        Event event = room() > 0 ? at(written) : spare;
        event.kind = kind;
        event.afterLoss = lost;
        event.decision.made = false;
        return event;
    }

    void publish(Event event) {
        lost = event == spare;
        long next = written + (lost ? 0 : 1);
        written = next;
    }

    /** The oldest event not yet read. It stays as it is while the reader holds on to it. */
    public @Nullable Event next() {
        long position = read;
        if (position == written) {
            return null;
        }
        read = position + 1;
        return at(position);
    }

    /** How many events have been read. */
    public long position() {
        return read;
    }

    /** For the reader: the samples that it has read since a {@link #position}, as far as they are still here. */
    public List<long[]> samplesSince(long position) {
        List<long[]> rows = new ArrayList<>();
        for (long i = Math.max(position, Math.max(0, read - ring.length / 2)); i < read; i++) {
            if (at(i).kind == Event.Kind.SAMPLE) {
                rows.add(at(i).sample.clone());
            }
        }
        return rows;
    }

    private Event at(long position) {
        return ring[(int) (position % ring.length)];
    }
}
