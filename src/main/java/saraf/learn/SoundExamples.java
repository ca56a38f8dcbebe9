package saraf.learn;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import saraf.Limits;
import saraf.fixed.SampleRate;
import saraf.learn.Examples.Recording;
import saraf.learn.model.Segmentation;
import saraf.learn.model.Signal;
import saraf.learn.model.Task;
import saraf.signal.Features;
import saraf.signal.Segment;
import saraf.signal.sound.MelBands;
import saraf.signal.sound.SoundKind;
import saraf.signal.sound.SoundTexture;
import saraf.signal.sound.WordFitter;

/** What is particular to learning from {@link MelBands}: how sound is cut up, and which features it gets. */
final class SoundExamples {
    // Recordings are clips, each decided on whole, if there are a few of each class and the usual one is this short.
    private static final int FEWEST_CLIPS = 3;
    private static final int LONGEST_CLIP = 10 * MelBands.FRAMES_A_SECOND;
    private static final int CLIP_HOP = MelBands.FRAMES_A_SECOND / 2;

    private SoundExamples() {}

    /** Whether examples are taken for sound. Single frames are rows like any others. */
    static boolean are(Examples examples, Settings settings) {
        return MelBands.are(examples.channels()) && settings.signal() != Signal.INSTANT;
    }

    static Segmentation segmentation(Examples examples, Settings settings) {
        SampleRate rate = new SampleRate(examples.rate()).or(MelBands.RATE);
        List<Recording> runs = examples.runs();
        int[] lengths = runs.stream().mapToInt(Recording::length).sorted().toArray();
        int usual = Math.min(lengths[lengths.length / 2], Limits.WINDOW);
        boolean auto = settings.signal() == Signal.AUTO;
        boolean classify = settings.task() == Task.CLASSIFY;
        if (settings.signal() == Signal.GESTURE || (auto && classify && mostlyEvents(examples))) {
            return new Segmentation(Signal.GESTURE, rate, usual, usual, true);
        }
        // A device cuts its lessons wherever it needs to, so those recordings are no clips.
        int classes = classify ? examples.labels().size() : 1;
        if (auto && examples.lessons().isEmpty() && usual <= LONGEST_CLIP && runs.size() >= FEWEST_CLIPS * classes) {
            return new Segmentation(Signal.WINDOW, rate, usual, Math.min(usual, CLIP_HOP), true);
        }
        return new Segmentation(
                Signal.WINDOW, rate, settings.window(rate.reading()), settings.hop(rate.reading()), false);
    }

    /** Events that have classes are compared with templates, and all else is described by its texture. */
    static Features features(List<List<Segment>> classes, Segmentation segmentation, Settings settings) {
        boolean classify = settings.task() == Task.CLASSIFY;
        return classify && segmentation.signal() == Signal.GESTURE
                ? WordFitter.fit(classes)
                : new SoundTexture(
                        MelBands.heardIn(classes.stream().flatMap(List::stream).toList()), !classify);
    }

    /** Whether at least half the classes are events, so that words may have a class of background beside them. */
    private static boolean mostlyEvents(Examples examples) {
        Collection<Integer> votes = examples.runs().stream()
                .collect(Collectors.groupingBy(
                        run -> examples.label(run.start()),
                        Collectors.summingInt(
                                run -> SoundKind.isEvent(examples.segment(run.start(), run.length(), MelBands.SCALER))
                                        ? 1
                                        : -1)))
                .values();
        return 2 * votes.stream().filter(vote -> vote > 0).count() >= votes.size();
    }
}
