package saraf.signal.sound;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import saraf.fixed.Fixed;
import saraf.signal.Segment;

/** Tells recordings of things that happen once, such as words and knocks, from those of sounds that go on. */
public final class SoundKind {
    // An event stands this far above the quietest frame of its recording, and what is within so much of it is brief.
    private static final int RISE_DB = 10 * Fixed.ONE;
    private static final int LOUD_DB = 20 * Fixed.ONE;

    private SoundKind() {}

    /** Whether the loud part of a recording is one that a {@link SoundFinder} could catch. */
    public static boolean isEvent(Segment sound) {
        int[] levels = IntStream.range(0, sound.length())
                .map(frame -> Decibels.total(sound, frame, MelBands.COUNT))
                .toArray();
        IntSummaryStatistics range = Arrays.stream(levels).summaryStatistics();
        int rise = range.getMax() - range.getMin();
        int least = range.getMax() - Math.min(LOUD_DB, rise / 2);
        IntSummaryStatistics loud = IntStream.range(0, levels.length)
                .filter(frame -> levels[frame] >= least)
                .summaryStatistics();
        return rise >= RISE_DB && loud.getMax() - loud.getMin() < SoundFinder.LONGEST * 3 / 4;
    }
}
