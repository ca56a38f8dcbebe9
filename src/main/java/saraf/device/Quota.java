package saraf.device;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import saraf.device.lessons.Lesson;
import saraf.learn.Signal;

/** How much a device remembers. It bounds the memory, the files and the time to retrain, however long it is taught. */
record Quota(int values, int pieces) {
    static final int VALUES = 200_000;

    private static final int SAMPLES = 8_000;
    private static final int WINDOWS = 1_500;
    private static final int GESTURES = 180;
    private static final int LESSONS_A_CLASS = 64;

    static Quota of(Shape shape) {
        long windowed = ((long) WINDOWS * shape.hop() + 4L * shape.window())
                * shape.channels().size();
        int values = shape.signal() == Signal.WINDOW ? (int) Math.min(VALUES, windowed) : VALUES;
        return new Quota(values, shape.signal() == Signal.GESTURE ? GESTURES : SAMPLES);
    }

    /** What one lesson may take. */
    Quota half() {
        return new Quota(values / 2, pieces / 2);
    }

    /**
     * The lessons and one more. Room is made in the largest lesson of the largest class, so that a new class never
     * erases an old one and a long lesson never pushes out a short one.
     */
    List<Lesson> add(List<Lesson> before, Lesson added) {
        List<Lesson> lessons = new ArrayList<>(before.size() + 1);
        lessons.addAll(before);
        lessons.add(added);
        int valueCount = 0;
        int pieceCount = 0;
        int own = 0;
        for (Lesson lesson : lessons) {
            valueCount += lesson.values();
            pieceCount += lesson.pieces().size();
            own += lesson.label().equals(added.label()) ? 1 : 0;
        }
        if (own > LESSONS_A_CLASS) {
            mergeOldest(lessons, added.label());
        }
        while (valueCount > values || pieceCount > pieces) {
            int at = largest(lessons);
            Lesson whole = lessons.remove(at);
            Lesson rest = whole.thinned();
            if (rest.values() > 0) {
                lessons.add(at, rest);
            }
            valueCount -= whole.values() - rest.values();
            pieceCount -= whole.pieces().size() - rest.pieces().size();
        }
        return Collections.unmodifiableList(lessons);
    }

    /** The place of the largest lesson of the largest class; the oldest of equals. */
    private static int largest(List<Lesson> lessons) {
        Map<String, Integer> sizes = new TreeMap<>();
        lessons.forEach(lesson -> sizes.merge(lesson.label(), lesson.values(), Integer::sum));
        String label =
                Collections.max(sizes.entrySet(), Map.Entry.comparingByValue()).getKey();
        return IntStream.range(0, lessons.size())
                .filter(at -> lessons.get(at).label().equals(label))
                .reduce((best, at) ->
                        lessons.get(at).values() > lessons.get(best).values() ? at : best)
                .orElseThrow();
    }

    /** Makes one lesson of the older half of a class. */
    private static void mergeOldest(List<Lesson> lessons, String label) {
        int[] old = IntStream.range(0, lessons.size())
                .filter(at -> lessons.get(at).label().equals(label))
                .limit(LESSONS_A_CLASS / 2)
                .toArray();
        List<long[]> pieces = new ArrayList<>();
        IntStream.of(old).forEach(at -> pieces.addAll(lessons.get(at).pieces()));
        lessons.set(old[0], lessons.get(old[0]).withPieces(pieces));
        for (int i = old.length - 1; i > 0; i--) {
            lessons.remove(old[i]);
        }
    }
}
