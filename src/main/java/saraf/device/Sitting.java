package saraf.device;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.device.lessons.Lesson;
import saraf.fixed.Fixed;
import saraf.learn.Clusterer;
import saraf.learn.Signal;
import saraf.learn.Task;
import saraf.signal.GestureFinder;

/** A lesson from its start to its end: what has been recorded, and how long it is to last. */
final class Sitting {
    static final String CLIPPING = "The sensor was clipping: raise its range in the configuration.";

    private static final int CLUSTER_ROUNDS = 40;
    private static final int FEWEST_WINDOWS = 4;
    private static final int CLIPPED_ONE_IN = 200;

    private final Shape shape;
    private final Mind mind;
    private final Take take;
    private final @Nullable Clusterer clusterer;
    private int length;
    private long samples;
    private long clipped;

    /** It lasts until it is ended, unless it is given a length. */
    Sitting(String label, Shape shape, Mind mind) {
        this.shape = shape;
        this.mind = mind;
        take = new Take(label, shape, Quota.of(shape).half());
        clusterer = shape.task() == Task.CLUSTER ? new Clusterer(mind.memory().settings()) : null;
    }

    /** Makes it end by itself after a time, which is a reading in seconds. */
    void lastFor(long seconds) {
        length = Math.max(FEWEST_WINDOWS * shape.window(), shape.samplesIn(seconds));
    }

    String label() {
        return take.label();
    }

    boolean timed() {
        return length > 0;
    }

    boolean over() {
        return timed() && samples >= length;
    }

    long samples() {
        return samples;
    }

    /** Samples so far, or gestures. */
    int caught() {
        return (int) Math.min(Integer.MAX_VALUE, shape.signal() == Signal.GESTURE ? take.offered() : samples);
    }

    int progress() {
        return timed() ? Math.min(Fixed.ONE, Fixed.ratio(samples, length)) : 0;
    }

    void add(long[] sample, boolean clipping) {
        samples++;
        clipped += clipping ? 1 : 0;
        if (shape.signal() != Signal.GESTURE) {
            take.add(sample);
        }
        // A new map starts with an empty window, so a round leaves it time to fill that and decide.
        int round = Math.max(length / CLUSTER_ROUNDS, shape.window() + 3 * shape.hop());
        if (clusterer != null && samples % round == 0 && !over()) {
            mind.draft(take.lesson(), clusterer, progress());
        }
    }

    /** Keeps the gesture that has just been caught. */
    void add(GestureFinder finder) {
        long[] sample = new long[shape.channels().size()];
        for (int i = 0; i < finder.length(); i++) {
            finder.copy(i, sample);
            take.add(sample);
        }
        take.cut();
    }

    /** Keeps a gesture that was cut elsewhere. */
    void add(List<long[]> gesture) {
        gesture.forEach(take::add);
        take.cut();
    }

    void gap() {
        take.gap();
    }

    /** Hands the lesson to the mind, or says why there is none. */
    void finish() {
        take.gap();
        Lesson lesson = take.lesson();
        if (lesson.pieces().isEmpty()) {
            mind.dropDraft();
            String advice = "Nothing was learnt: " + whyEmpty();
            if (!mind.knowledge().advice().contains(advice)) {
                Logger.warn(advice);
            }
            mind.advise(List.of(advice));
        } else {
            mind.learn(lesson, clusterer, clipping(clipped, samples) ? List.of(CLIPPING) : List.of());
        }
    }

    static boolean clipping(long clipped, long samples) {
        return clipped > 0 && clipped >= samples / CLIPPED_ONE_IN;
    }

    private String whyEmpty() {
        if (shape.signal() == Signal.GESTURE) {
            return "no gesture was caught. Hold the button, keep still, make the gesture, and keep still again.";
        }
        return samples == 0
                ? "no sample came while the button was held. Hold it for longer, and check the sensor."
                : "the lesson was shorter than a window of " + shape.window() + " samples. Hold the button for longer.";
    }
}
