package saraf.device.lessons;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import saraf.Words;

/**
 * How much a device keeps. It bounds the memory, the files and the time to retrain, however long the device is taught.
 * Room is shared evenly among the classes, then among each class's lessons, and what one does not need goes to the
 * others. So a new class never erases an old one, and a long lesson never pushes out a short one.
 *
 * @param values the most readings in all lessons
 * @param pieces the most pieces in all lessons
 */
public record ExampleBudget(InputSpec spec, int values, int pieces) {
    public static final int MOST_VALUES = 200_000;
    private static final int LESSONS_A_CLASS = 64;

    public static ExampleBudget of(InputSpec spec) {
        long values = Math.min(MOST_VALUES, spec.kind().mostSamples() * spec.width());
        return new ExampleBudget(spec, (int) values, spec.kind().mostPieces());
    }

    /** The lessons, thinned until they fit. Every class keeps at least one example. */
    public List<Lesson> fit(List<Lesson> lessons) {
        Map<String, List<Lesson>> classes = byClass(lessons);
        for (List<Lesson> own : classes.values()) {
            mergeOldest(own, own.size() > LESSONS_A_CLASS ? LESSONS_A_CLASS / 2 : own.size());
        }
        share(classes.values(), pieces, lesson -> lesson.pieces().size(), lesson -> 1, Lesson::keeping);
        share(classes.values(), values, Lesson::values, this::leastValues, this::withValues);
        return classes.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(Lesson::id))
                .toList();
    }

    /** Says which classes have lost examples for lack of room, if any have. */
    public List<String> notes(List<Lesson> lessons) {
        List<String> thinned = new ArrayList<>();
        byClass(lessons).forEach((label, own) -> {
            long recorded = own.stream().mapToLong(Lesson::recorded).sum();
            long kept = own.stream().mapToLong(spec::count).sum();
            if (kept < recorded) {
                String share = String.format(
                        Locale.ROOT,
                        "%,d of %s",
                        kept,
                        Words.count(recorded, spec.kind().noun()));
                thinned.add(label.isEmpty() ? share : share + " of '" + label + "'");
            }
        });
        return thinned.isEmpty()
                ? List.of()
                : List.of("The lessons were thinned to fit the device. It keeps " + Words.list(thinned)
                        + ", evenly spaced. To learn from all of them, use saraf train and upload its model.");
    }

    private static Map<String, List<Lesson>> byClass(List<Lesson> lessons) {
        Map<String, List<Lesson>> classes = new LinkedHashMap<>();
        for (Lesson lesson : lessons) {
            classes.computeIfAbsent(lesson.label(), label -> new ArrayList<>()).add(lesson);
        }
        return classes;
    }

    /** Makes a lesson no larger than a size, as far as it can be thinned. */
    private interface Thinning {
        Lesson apply(Lesson lesson, long size);
    }

    private static void share(
            Collection<List<Lesson>> classes,
            int total,
            ToIntFunction<Lesson> size,
            ToIntFunction<Lesson> least,
            Thinning thinning) {
        long classShare =
                fairShare(classes.stream().mapToLong(own -> sizes(own, size).sum()), total);
        for (List<Lesson> own : classes) {
            if (sizes(own, size).sum() > classShare) {
                mergeOldest(own, classShare / sizes(own, least).max().orElseThrow());
                long share = fairShare(sizes(own, size), classShare);
                own.replaceAll(lesson -> size.applyAsInt(lesson) > share ? thinning.apply(lesson, share) : lesson);
            }
        }
    }

    private static LongStream sizes(List<Lesson> lessons, ToIntFunction<Lesson> size) {
        return lessons.stream().mapToLong(size::applyAsInt);
    }

    /** Max-min fairness: the highest cap on each size that keeps their sum within the total. */
    private static long fairShare(LongStream sizes, long total) {
        long[] sorted = sizes.sorted().toArray();
        long left = total;
        for (int i = 0; i < sorted.length; i++) {
            long share = left / (sorted.length - i);
            if (sorted[i] > share) {
                return share;
            }
            left -= sorted[i];
        }
        return total;
    }

    /** Makes one lesson of the oldest, so that no more than {@code most} are left. */
    private static void mergeOldest(List<Lesson> lessons, long most) {
        if (lessons.size() > Math.max(1, most)) {
            List<Lesson> oldest = lessons.subList(0, lessons.size() - (int) Math.max(0, most - 1));
            Lesson merged = Lesson.merged(oldest);
            oldest.clear();
            lessons.add(0, merged);
        }
    }

    /** The readings that the lesson needs to be sure of one example. */
    private int leastValues(Lesson lesson) {
        return lesson.pieces().stream().mapToInt(this::leastValues).max().orElseThrow();
    }

    private int leastValues(long[] piece) {
        return spec.kind().shortened(piece.length / spec.width()) * spec.width();
    }

    /** Drops whole pieces first, and then shortens those that can be shortened. */
    private Lesson withValues(Lesson lesson, long most) {
        long count = (lesson.pieces().size() * most + lesson.values() - 1) / lesson.values();
        Lesson fewer = lesson.keeping(count);
        while (count > 1 && fewer.pieces().stream().mapToLong(this::leastValues).sum() > most) {
            fewer = lesson.keeping(--count);
        }
        long cap =
                fairShare(fewer.pieces().stream().mapToLong(piece -> piece.length), most) / spec.width() * spec.width();
        return fewer.withPieces(fewer.pieces().stream()
                .map(piece ->
                        piece.length > cap ? Arrays.copyOf(piece, (int) Math.max(cap, leastValues(piece))) : piece)
                .toList());
    }
}
