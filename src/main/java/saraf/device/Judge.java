package saraf.device;

import java.util.LinkedHashMap;
import java.util.Map;
import saraf.fixed.Reading;
import saraf.learn.Decider;
import saraf.learn.Model;
import saraf.learn.Signal;
import saraf.learn.Task;

/** A model made ready for the loop: fed its own channels, smoothed, and tied to LEDs. Deciding allocates nothing. */
final class Judge {
    private static final long POSE_SECONDS = Reading.ONE * 15 / 100;
    private static final long ALARM_SECONDS = Reading.ONE;

    private final Model model;
    private final Decider decider;
    private final Smoother smoother;
    private final int[] columns;
    private final long[] input;
    private final int[] places;
    private final boolean gestures;
    private long firstRow = -1;
    private int shown = Smoother.NOTHING;

    // Other threads read these for display, where a value one tick old does no harm.
    private final int[] confidences;
    private volatile int novelty;
    private volatile int unit = -1;

    Judge(Model model, Roster roster, Shape shape, long smoothing) {
        this.model = model;
        decider = model.decider(shape.rate());
        gestures = model.signal() == Signal.GESTURE;
        smoother = new Smoother(model.labels().size(), votes(model, shape, smoothing));
        columns = model.channels().stream().mapToInt(shape.channels()::indexOf).toArray();
        input = new long[columns.length];
        places = new int[model.labels().size()];
        for (int label = 0; label < places.length; label++) {
            places[label] = model.task() == Task.CLUSTER
                    ? label
                    : roster.place(model.labels().get(label));
        }
        confidences = new int[places.length];
    }

    private static int votes(Model model, Shape shape, long smoothing) {
        if (model.signal() == Signal.GESTURE) {
            return 1;
        }
        boolean windows = model.signal() == Signal.WINDOW;
        int hop = windows ? model.hop() : 1;
        if (smoothing >= 0) {
            return Math.max(1, (shape.samplesIn(smoothing) + hop - 1) / hop);
        }
        if (model.task() == Task.ANOMALY) {
            // One knock spoils every window that holds it, so an alarm must outlast those.
            return Math.max(2, (shape.samplesIn(ALARM_SECONDS) + (windows ? model.window() : 0) + hop - 1) / hop);
        }
        return windows ? 2 : Math.max(1, shape.samplesIn(POSE_SECONDS));
    }

    Model model() {
        return model;
    }

    boolean gestures() {
        return gestures;
    }

    /** The place in the roster of a label's class, or -1. */
    int place(int label) {
        return label >= 0 ? places[label] : -1;
    }

    /** Takes the entry's sample, and writes any decision into the entry. */
    void push(Journal.Entry entry) {
        for (int c = 0; c < input.length; c++) {
            input[c] = entry.sample[columns[c]];
        }
        firstRow = firstRow < 0 ? entry.row : firstRow;
        if (decider.push(input)) {
            report(entry);
        }
    }

    /** Takes a gap, which may end a gesture. */
    void end(Journal.Entry entry) {
        if (decider.end()) {
            report(entry);
        }
        firstRow = -1;
    }

    /** Forgets the stream so far, without a decision. */
    void reset() {
        decider.end();
        smoother.reset();
        firstRow = -1;
        shown = Smoother.NOTHING;
    }

    private void report(Journal.Entry entry) {
        entry.judge = this;
        entry.row = firstRow + decider.firstRow();
        entry.best = decider.best();
        entry.known = decider.known();
        entry.confidence = decider.confidence();
        entry.novelty = decider.novelty();
        entry.shown = smoother.vote(entry.known ? entry.best : Smoother.UNKNOWN);
        entry.changed = gestures || entry.shown != shown;
        shown = entry.shown;
        for (int label = 0; label < confidences.length; label++) {
            confidences[label] = decider.confidence(label);
        }
        novelty = entry.novelty;
        unit = decider.unit();
    }

    /** The smoothed decision in an entry. Not for the loop. */
    LiveSnapshot.Decision shown(Journal.Entry entry) {
        return new LiveSnapshot.Decision(
                entry.row,
                entry.shown >= 0 ? model.labels().get(entry.shown) : "",
                model.labels().get(entry.best),
                entry.confidence,
                entry.novelty);
    }

    Map<String, Integer> confidences() {
        Map<String, Integer> byLabel = new LinkedHashMap<>();
        for (int label = 0; label < confidences.length; label++) {
            byLabel.put(model.labels().get(label), confidences[label]);
        }
        return byLabel;
    }

    int novelty() {
        return novelty;
    }

    int unit() {
        return unit;
    }
}
