package saraf.device;

import java.util.List;
import saraf.Mistake;
import saraf.device.lessons.Lesson;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.fixed.Wide;
import saraf.learn.Examples;
import saraf.learn.Limits;
import saraf.learn.Model;
import saraf.learn.Settings;
import saraf.learn.Signal;
import saraf.learn.Task;

/**
 * What a device's examples look like. State that has another shape does not fit the device.
 *
 * @param rate samples a second, as a reading
 * @param window samples in one example; 1 unless the signal is a window, as is {@code hop}
 */
record Shape(List<String> channels, long rate, Task task, Signal signal, int window, int hop) {
    private static final int RATE_TOLERANCE_PERCENT = 5;

    static Shape of(List<String> channels, long rate, Settings settings) {
        Signal signal = settings.signal() == Signal.AUTO ? Signal.INSTANT : settings.signal();
        if (signal != Signal.INSTANT) {
            Limits.check(channels.size(), Limits.MOTION_CHANNELS, "channels of motion", "choose fewer");
        }
        if (signal != Signal.WINDOW) {
            return new Shape(channels, rate, settings.task(), signal, 1, 1);
        }
        int window = settings.window(rate);
        Limits.check((long) window * channels.size(), Quota.VALUES / 16, "readings in a window", "shorten it");
        return new Shape(channels, rate, settings.task(), signal, window, settings.hop(rate));
    }

    static boolean alike(long rate, long other) {
        return Math.abs(rate - other) <= rate / 100 * RATE_TOLERANCE_PERCENT;
    }

    /** The samples in a time, which is a reading in seconds. */
    int samplesIn(long seconds) {
        return Fixed.saturate(Wide.divide(Wide.times(Wide.fromReading(seconds), rate / 1000), Reading.ONE / 1000));
    }

    /** What to call this shape's examples. */
    String unit() {
        return signal == Signal.INSTANT ? "samples" : signal + "s";
    }

    /** The samples, windows or gestures in a lesson. */
    int count(Lesson lesson) {
        if (signal != Signal.WINDOW) {
            return lesson.pieces().size();
        }
        int windows = 0;
        for (long[] piece : lesson.pieces()) {
            windows += Math.max(0, Math.floorDiv(piece.length / channels.size() - window, hop) + 1);
        }
        return windows;
    }

    Examples examples(List<Lesson> lessons) {
        Examples.Builder examples = Examples.builder(channels).rate(signal == Signal.INSTANT ? 0 : rate);
        long[] sample = new long[channels.size()];
        int recordings = 0;
        for (Lesson lesson : lessons) {
            for (long[] piece : lesson.pieces()) {
                if (signal != Signal.INSTANT) {
                    examples.recording(Integer.toString(++recordings));
                }
                for (int at = 0; at < piece.length; at += sample.length) {
                    System.arraycopy(piece, at, sample, 0, sample.length);
                    examples.add(lesson.label().isEmpty() ? null : lesson.label(), sample);
                }
            }
        }
        return examples.build();
    }

    /** Refuses a model from elsewhere that this device cannot run. Any signal will do where none is configured. */
    void requireFit(Model model, Settings configured) {
        if (!model.targets().isEmpty()) {
            throw new Mistake("the model gives numbers, and a device needs one that gives classes");
        }
        if (!channels.containsAll(model.channels())) {
            throw differs("channels", model.channels(), channels);
        }
        if (model.task() != task) {
            throw differs("task", model.task(), task);
        }
        if (configured.signal() != Signal.AUTO && model.signal() != signal) {
            throw differs("signal", model.signal(), signal);
        }
        model.requireRate(rate);
    }

    /** Refuses examples whose rate is known and is another. */
    void requireRate(long other) {
        if (other > 0 && !alike(rate, other)) {
            throw differs("rate", Reading.format(other, 3), Reading.format(rate, 3));
        }
    }

    static Mistake differs(String what, Object stored, Object configured) {
        return new Mistake("it was taught with " + what + " = " + stored + ", and this device has " + configured);
    }
}
