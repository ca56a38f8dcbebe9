package saraf.device.lessons;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * What was recorded in one press of a button. It is made of pieces, which are kept or dropped whole: a sample, a
 * gesture, or an unbroken stretch for windows. A piece holds its samples' readings one after another. Never changed.
 *
 * @param id rises with each lesson, until the program ends
 * @param label the class; empty for clusters
 * @param values the number of readings in all its pieces
 */
public record Lesson(int id, String label, List<long[]> pieces, int values) {
    private static final AtomicInteger IDS = new AtomicInteger();

    public static Lesson of(String label, List<long[]> pieces) {
        return new Lesson(IDS.incrementAndGet(), label, List.of(), 0).withPieces(pieces);
    }

    public Lesson withPieces(List<long[]> others) {
        int count = 0;
        for (long[] piece : others) {
            count += piece.length;
        }
        return new Lesson(id, label, List.copyOf(others), count);
    }

    public Lesson withLabel(String name) {
        return new Lesson(id, name, pieces, values);
    }

    /** An even choice of seven eighths of the pieces, rounded down. */
    public Lesson thinned() {
        int kept = pieces.size() * 7 / 8;
        return withPieces(IntStream.range(0, kept)
                .mapToObj(i -> pieces.get((int) ((long) i * pieces.size() / kept)))
                .toList());
    }
}
