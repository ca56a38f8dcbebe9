package saraf.device.lessons;

import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.fixed.SampleRate;
import saraf.learn.model.Signal;
import saraf.signal.EventFinder;
import saraf.signal.GestureFinder;
import saraf.signal.sound.MelBands;
import saraf.signal.sound.SoundFinder;

/** What one example is, and all that follows from that for recording and keeping it. Lengths are in samples. */
public sealed interface ExampleKind {
    /** The kind for a signal. The window and the hop matter only to windows. */
    static ExampleKind of(Signal signal, int window, int hop) {
        return switch (signal) {
            case AUTO, INSTANT -> new Samples();
            case WINDOW -> new Windows(window, hop);
            case GESTURE -> new Gestures();
        };
    }

    Signal signal();

    /** What to call one example. */
    String noun();

    /** Whether the order and the rate of the samples matter. */
    default boolean timed() {
        return true;
    }

    /** The fewest samples that hold an example. */
    default int shortest() {
        return 1;
    }

    /** The samples between one example and the next. */
    default int hop() {
        return 1;
    }

    /** The examples in a piece. */
    default int count(int length) {
        return 1;
    }

    /** The shortest that a piece may be cut to, when room is needed. */
    default int shortened(int length) {
        return length;
    }

    /** The length at which a piece that is being recorded ends, whatever else happens. */
    int longestPiece();

    /** The most samples worth keeping: more would slow retraining and add little. */
    long mostSamples();

    default int mostPieces() {
        return Integer.MAX_VALUE;
    }

    /** What picks this kind's examples out of a stream; nothing where every sample counts. */
    default @Nullable EventFinder finder(List<String> channels, SampleRate rate) {
        return null;
    }

    /** Which of the two counts tells how far a lesson has come. */
    default long caught(long samples, int gestures) {
        return samples;
    }

    /** Why a lesson in which samples came has no example, and what to do. */
    default String whyNone() {
        return "the lesson was too short. Hold the button for longer.";
    }

    /** Each sample is an example. */
    record Samples() implements ExampleKind {
        @Override
        public Signal signal() {
            return Signal.INSTANT;
        }

        @Override
        public String noun() {
            return "sample";
        }

        @Override
        public boolean timed() {
            return false;
        }

        @Override
        public int longestPiece() {
            return 1;
        }

        @Override
        public long mostSamples() {
            return 8_000;
        }
    }

    /** Windows slide over unbroken stretches. */
    record Windows(int shortest, int hop) implements ExampleKind {
        private static final int MOST_WINDOWS = 1_500;
        private static final int WINDOWS_A_PIECE = 16;

        @Override
        public Signal signal() {
            return Signal.WINDOW;
        }

        @Override
        public String noun() {
            return "window";
        }

        @Override
        public int count(int length) {
            return Math.max(0, Math.floorDiv(length - shortest, hop) + 1);
        }

        @Override
        public int shortened(int length) {
            return Math.min(length, shortest);
        }

        @Override
        public int longestPiece() {
            return WINDOWS_A_PIECE * shortest;
        }

        @Override
        public long mostSamples() {
            return (long) MOST_WINDOWS * hop + 4L * shortest;
        }

        @Override
        public String whyNone() {
            return "the lesson was shorter than a window of " + shortest + " samples. Hold the button for longer.";
        }
    }

    /** Each piece is one gesture, and is kept or dropped whole. */
    record Gestures() implements ExampleKind {
        @Override
        public Signal signal() {
            return Signal.GESTURE;
        }

        @Override
        public String noun() {
            return "gesture";
        }

        @Override
        public int longestPiece() {
            return Integer.MAX_VALUE;
        }

        @Override
        public long mostSamples() {
            return Integer.MAX_VALUE;
        }

        @Override
        public int mostPieces() {
            return 180;
        }

        @Override
        public long caught(long samples, int gestures) {
            return gestures;
        }

        @Override
        public EventFinder finder(List<String> channels, SampleRate rate) {
            return MelBands.are(channels) ? new SoundFinder() : new GestureFinder(channels.size(), rate.reading());
        }

        @Override
        public String whyNone() {
            return "no gesture was caught. Hold the button, keep still, make the gesture, and keep still again.";
        }
    }
}
