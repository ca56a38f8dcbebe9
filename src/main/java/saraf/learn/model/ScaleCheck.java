package saraf.learn.model;

import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import saraf.Words;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.signal.Levels;
import saraf.signal.Segment;

/**
 * Notices input that is far larger or smaller than a model's examples were, as it is in another unit. Features that
 * are blind to size would take it for something taught. Only {@link #advice} allocates, and it serves one thread.
 */
public final class ScaleCheck {
    // An input that is unknown anyway is put down to its scale if it lies this far beyond all the examples.
    private static final int SUSPECT = Fixed.ONE * 5 / 2;
    private static final int ENOUGH_DECISIONS = 5;

    private final Pipeline pipeline;
    private final List<String> units;
    private final InputScale.Group[] groups;
    private final Levels levels;
    private final long[] least;
    private final long[] most;

    /** For each group: whether a unit could be the cause, how often it seemed to be, and its level when it last did. */
    private final boolean[] doubtful;

    private final long[] suspicions;
    private final long[] suspectLevels;
    private long decisions;
    private int worst;
    private int novelty;

    /** The units are those that the input came in, before any conversion. */
    public ScaleCheck(Pipeline pipeline, List<String> units) {
        this.pipeline = pipeline;
        this.units = units;
        groups = pipeline.scale().groups().toArray(InputScale.Group[]::new);
        levels = new Levels(pipeline.channels(), pipeline.preprocessor().readings());
        least = new long[groups.length];
        most = new long[groups.length];
        doubtful = new boolean[groups.length];
        suspicions = new long[groups.length];
        suspectLevels = new long[groups.length];
        for (int g = 0; g < groups.length; g++) {
            least[g] = Arrays.stream(groups[g].least()).min().orElse(0);
            most[g] = Arrays.stream(groups[g].most()).max().orElse(0);
            doubtful[g] = !stated(g) || groups[g].constant();
        }
    }

    /** Takes a window or gesture, with its likeliest class and whether it is unlike that class in other ways. */
    public void see(Segment segment, int best, boolean strange) {
        decisions++;
        novelty = 0;
        for (int g = 0; g < groups.length; g++) {
            InputScale.Group group = groups[g];
            long level = levels.of(segment, g);
            int own = group.least().length == 1 ? 0 : best;
            int excess = beyond(level, group.least()[own], group.most()[own]) / group.margin();
            if (excess > Fixed.ONE && pipeline.task() != Task.ANOMALY) {
                novelty = Math.max(
                        novelty, Fixed.multiply(excess, pipeline.novelty().sensitivity()));
            }
            boolean far = excess > Fixed.ONE || beyond(level, least[g], most[g]) > SUSPECT;
            suspect(g, level, far && (strange || novelty > Fixed.ONE));
        }
    }

    /** Takes a single row. Its novelty sees its scale already, so only the reason is left to find. */
    public void see(long[] row, boolean strange) {
        decisions++;
        for (int g = 0; strange && g < groups.length; g++) {
            long level = levels.of(row, g);
            suspect(g, level, beyond(level, least[g], most[g]) > SUSPECT);
        }
    }

    /** Above 1 if the last segment was on the wrong scale, and otherwise 0. */
    public int novelty() {
        return novelty;
    }

    /** Whether most inputs so far seemed to be on the wrong scale, and they are enough to say so. */
    public boolean convinced() {
        return decisions >= ENOUGH_DECISIONS && mostlySuspect();
    }

    /** What to tell the user if most inputs so far, however few, seemed to be on the wrong scale. */
    public @Nullable String advice() {
        if (!mostlySuspect()) {
            return null;
        }
        int first = levels.start(worst);
        List<String> names = pipeline.channels().subList(first, levels.start(worst + 1));
        String own = pipeline.scale().units().get(first);
        String cure = stated(worst)
                ? "Check the unit that it is said to be in, and that the examples really were in " + own + "."
                : own.isEmpty()
                        ? "If it is in another unit, use the examples' unit, or name the units in both tables' headers,"
                                + " as in `ax (g)`, and train again."
                        : "If it is not in " + own + ", name its unit in the header, as in `ax (g)`, or convert it.";
        String range = Stream.of(usualLeast(), most[worst])
                .map(ScaleCheck::rough)
                .distinct()
                .collect(Collectors.joining(" to "));
        return "The input is on another scale than the examples, so it is "
                + (pipeline.task() == Task.ANOMALY ? "an anomaly" : "unknown") + ": the size of " + Words.list(names)
                + " is about " + rough(suspectLevels[worst]) + ", where theirs was " + range + ". " + cure;
    }

    /** A class at rest may be as small as the input. The others are then what it differs from. */
    private long usualLeast() {
        return Arrays.stream(groups[worst].least())
                .filter(level -> level > suspectLevels[worst])
                .min()
                .orElse(least[worst]);
    }

    private boolean mostlySuspect() {
        return groups.length > 0 && 2 * suspicions[worst] > decisions;
    }

    private boolean stated(int group) {
        int channel = levels.start(group);
        return !units.get(channel).isEmpty()
                && !pipeline.scale().units().get(channel).isEmpty();
    }

    private void suspect(int group, long level, boolean suspect) {
        if (suspect && doubtful[group]) {
            suspectLevels[group] = level;
            worst = ++suspicions[group] > suspicions[worst] ? group : worst;
        }
    }

    /** How many times a level lies above or below a range, as Q16.16. A channel that was always 0 has no scale. */
    private static int beyond(long level, long least, long most) {
        return most <= 0 ? 0 : Math.max(Fixed.ratio(level, most), Fixed.ratio(least, Math.max(1, level)));
    }

    private static String rough(long reading) {
        return Reading.toDecimal(reading)
                .round(new MathContext(2))
                .stripTrailingZeros()
                .toPlainString();
    }
}
