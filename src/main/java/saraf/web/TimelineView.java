package saraf.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import saraf.device.timeline.TimelineEntry;

/**
 * A stretch of a device's history. Times are milliseconds since 1970, and an empty label is unknown.
 *
 * @param slices what was shown for longest in each equal part of the stretch; nothing where there was no decision
 * @param totals the time spent in each class, longest first
 * @param marks the latest actions and faults
 */
record TimelineView(long from, long to, List<@Nullable String> slices, List<Total> totals, List<Mark> marks) {
    private static final int SLICES = 600;
    private static final int MARKS = 100;

    record Total(String label, long milliseconds, int times) {}

    record Mark(long time, String kind, String note) {}

    /** The stretch starts at {@code earliest}, or later if the history does. */
    static TimelineView of(List<TimelineEntry> entries, long earliest, long now) {
        long to = entries.isEmpty()
                ? now
                : Math.max(now, entries.get(entries.size() - 1).time().toEpochMilli());
        long from = Math.min(
                to - SLICES,
                entries.isEmpty()
                        ? to
                        : Math.max(earliest, entries.get(0).time().toEpochMilli()));
        Tally tally = new Tally(from, to);
        List<Mark> marks = new ArrayList<>();
        String label = null;
        long start = from;
        long last = from;
        for (TimelineEntry entry : entries) {
            long time = entry.time().toEpochMilli();
            TimelineEntry.Kind kind = entry.kind();
            if (kind != TimelineEntry.Kind.ACTION && kind != TimelineEntry.Kind.FAULT) {
                // After a power cut nobody knows how long the last decision went on.
                tally.add(label, start, kind == TimelineEntry.Kind.START ? last : time);
                label = kind == TimelineEntry.Kind.DECISION || kind == TimelineEntry.Kind.UNKNOWN
                        ? entry.label()
                        : null;
                start = time;
            } else if (time >= from) {
                marks.add(new Mark(time, kind.toString(), entry.note()));
            }
            last = time;
        }
        tally.add(label, start, to);
        return new TimelineView(
                from,
                to,
                Arrays.asList(tally.slices),
                tally.totals(),
                marks.subList(Math.max(0, marks.size() - MARKS), marks.size()));
    }

    private static final class Tally {
        private final @Nullable String[] slices = new String[SLICES];
        private final long[] longest = new long[SLICES];
        private final Map<String, Total> totals = new LinkedHashMap<>();
        private final long from;
        private final long length;

        Tally(long from, long to) {
            this.from = from;
            length = to - from;
        }

        void add(@Nullable String label, long startTime, long endTime) {
            long start = Math.max(0, startTime - from);
            long end = endTime - from;
            if (label == null || end <= start) {
                return;
            }
            totals.merge(
                    label,
                    new Total(label, end - start, 1),
                    (sum, more) -> new Total(label, sum.milliseconds + more.milliseconds, sum.times + 1));
            for (int slice = (int) (start * SLICES / length);
                    slice < SLICES && slice * length / SLICES < end;
                    slice++) {
                long overlap = Math.min(end, (slice + 1) * length / SLICES) - Math.max(start, slice * length / SLICES);
                if (overlap > longest[slice]) {
                    longest[slice] = overlap;
                    slices[slice] = label;
                }
            }
        }

        List<Total> totals() {
            return totals.values().stream()
                    .sorted(Comparator.comparingLong(Total::milliseconds).reversed())
                    .toList();
        }
    }
}
