package saraf.device.lessons;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;

/**
 * What was recorded in one press of a button. It is made of pieces: samples, gestures, or unbroken stretches to cut
 * windows from. A piece holds its samples' readings one after another. Never changed.
 *
 * @param id rises with each lesson, until the program ends
 * @param label the class; empty for clusters
 * @param values the number of readings in all its pieces
 * @param recorded the examples that it had before any were dropped for lack of room
 */
public record Lesson(int id, String label, List<long[]> pieces, int values, long recorded) {
    private static final AtomicInteger IDS = new AtomicInteger();

    public static Lesson of(String label, List<long[]> pieces, long recorded) {
        return new Lesson(IDS.incrementAndGet(), label, List.of(), 0, recorded).withPieces(pieces);
    }

    /** One lesson with the pieces of several, and the first one's id. */
    static Lesson merged(List<Lesson> lessons) {
        Lesson first = lessons.get(0);
        long recorded = lessons.stream().mapToLong(Lesson::recorded).sum();
        return new Lesson(first.id, first.label, List.of(), 0, recorded)
                .withPieces(lessons.stream()
                        .flatMap(lesson -> lesson.pieces.stream())
                        .toList());
    }

    Lesson withPieces(List<long[]> others) {
        int count = 0;
        for (long[] piece : others) {
            count += piece.length;
        }
        return new Lesson(id, label, List.copyOf(others), count, recorded);
    }

    Lesson withLabel(String name) {
        return new Lesson(id, name, pieces, values, recorded);
    }

    /** With only so many of its pieces, evenly spaced; at least one. */
    Lesson keeping(long count) {
        long kept = Math.max(1, Math.min(count, pieces.size()));
        return withPieces(LongStream.range(0, kept)
                .mapToObj(i -> pieces.get((int) ((2 * i + 1) * pieces.size() / (2 * kept))))
                .toList());
    }
}
