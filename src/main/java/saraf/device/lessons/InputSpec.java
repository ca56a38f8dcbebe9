package saraf.device.lessons;

import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.Limits;
import saraf.Mistake;
import saraf.fixed.SampleRate;
import saraf.learn.Examples;
import saraf.learn.Model;
import saraf.learn.Settings;
import saraf.learn.model.Signal;
import saraf.signal.GestureFinder;

/**
 * What a device's examples look like. Stored examples and models that look otherwise do not fit the device.
 */
public record InputSpec(List<String> channels, SampleRate rate, TeachingMode mode, ExampleKind kind) {
    private static final int MOST_WINDOW_VALUES = ExampleBudget.MOST_VALUES / 16;

    /** The rate is a reading, in samples a second. */
    public static InputSpec of(List<String> channels, long rate, Settings settings) {
        ExampleKind kind = ExampleKind.of(settings.signal(), settings.window(rate), settings.hop(rate));
        if (kind.timed()) {
            Limits.check(channels.size(), Limits.MOTION_CHANNELS, "channels of motion", "choose fewer");
        }
        Limits.check(
                (long) kind.shortest() * channels.size(), MOST_WINDOW_VALUES, "readings in a window", "shorten it");
        return new InputSpec(channels, new SampleRate(rate), TeachingMode.of(settings.task()), kind);
    }

    /** That of a device which would have learnt this model. */
    public static InputSpec of(Model model) {
        ExampleKind kind = ExampleKind.of(model.signal(), model.window(), model.hop());
        return new InputSpec(model.channels(), new SampleRate(model.rate()), TeachingMode.of(model.task()), kind);
    }

    /** The readings in a sample. */
    public int width() {
        return channels.size();
    }

    /** What picks gestures out of the stream; nothing where every sample counts. */
    public @Nullable GestureFinder finder() {
        return kind.finder(width(), rate);
    }

    /** The samples, windows or gestures in a lesson. */
    public int count(Lesson lesson) {
        return lesson.pieces().stream()
                .mapToInt(piece -> kind.count(piece.length / width()))
                .sum();
    }

    /** Takes the samples of lessons, a row at a time. Lessons and pieces are numbered from 1. */
    public interface RowSink {
        void add(String lesson, String piece, String label, long[] sample);
    }

    public void forEachRow(List<Lesson> lessons, RowSink sink) {
        long[] sample = new long[width()];
        int lessonCount = 0;
        int pieceCount = 0;
        for (Lesson lesson : lessons) {
            String number = Integer.toString(++lessonCount);
            for (long[] piece : lesson.pieces()) {
                String pieceNumber = kind.timed() ? Integer.toString(++pieceCount) : "";
                for (int at = 0; at < piece.length; at += sample.length) {
                    System.arraycopy(piece, at, sample, 0, sample.length);
                    sink.add(number, pieceNumber, lesson.label(), sample);
                }
            }
        }
    }

    /** Lessons as training takes them. */
    public Examples examples(List<Lesson> lessons) {
        Examples.Builder examples = Examples.builder(channels).rate(kind.timed() ? rate.reading() : 0);
        forEachRow(lessons, new RowSink() {
            private String lastLesson = "";
            private String lastPiece = "";

            @Override
            public void add(String lesson, String piece, String label, long[] sample) {
                if (!lesson.equals(lastLesson)) {
                    examples.lesson(lesson);
                }
                if (!piece.equals(lastPiece)) {
                    examples.recording(piece);
                }
                lastLesson = lesson;
                lastPiece = piece;
                examples.add(label.isEmpty() ? null : label, sample);
            }
        });
        return examples.build();
    }

    /** Refuses a model from elsewhere that this device cannot run. Any signal will do where none is configured. */
    public void requireFit(Model model, Settings configured) {
        if (!model.targets().isEmpty()) {
            throw new Mistake("the model gives numbers, and a device needs one that gives classes");
        }
        if (!channels.containsAll(model.channels())) {
            throw differs("channels", model.channels(), channels);
        }
        if (model.task() != mode.task()) {
            throw differs("task", model.task(), mode.task());
        }
        if (configured.signal() != Signal.AUTO && model.signal() != kind.signal()) {
            throw differs("signal", model.signal(), kind.signal());
        }
        // It refuses a rate that is too low.
        model.decider(rate.reading());
    }

    /** Refuses examples whose rate matters, is known, and is another. */
    public void requireRate(SampleRate other) {
        if (kind.timed() && !rate.agreesWith(other)) {
            throw differs("rate", other, rate);
        }
    }

    public static Mistake differs(String what, Object stored, Object configured) {
        return new Mistake("it was taught with " + what + " = " + stored + ", and this device has " + configured);
    }
}
