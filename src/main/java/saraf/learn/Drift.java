package saraf.learn;

import java.util.List;
import java.util.stream.IntStream;
import saraf.fixed.Wide;
import saraf.learn.Examples.Recording;

/**
 * Finds channels that drift, such as the temperature of a sensor that warms up while classes are taught in turn. Such a
 * channel seems to tell the classes apart, but tells only the time.
 *
 * <p>Each lesson is cut into quarters. A channel drifts if its mean moves one way from quarter to quarter, by more than
 * its noise explains, and carries on the same way between lessons, by no more than a pause explains.
 */
final class Drift {
    private static final int QUARTERS = 4;
    private static final int SHORTEST_LESSON = 2 * QUARTERS;

    // The net movement is at least this share of all movement, up and down.
    private static final int ONE_WAY_PERCENT = 80;

    // The pause between two lessons is taken to be at most this many lessons long.
    private static final int LONGEST_PAUSE = 12;

    private static final int STANDARD_ERRORS = 4;

    private Drift() {}

    /** The channels that drift. In a table without lessons, each run of one label stands for one. */
    static int[] find(Examples examples) {
        List<Recording> lessons = (examples.lessons().isEmpty() ? examples.labelRuns() : examples.lessons())
                .stream()
                        .filter(lesson ->
                                lesson.length() >= SHORTEST_LESSON && examples.label(lesson.start()) != Examples.NONE)
                        .toList();
        return IntStream.range(0, examples.channels().size())
                .filter(channel -> lessons.size() > 1 && drifts(examples, lessons, channel))
                .toArray();
    }

    private static boolean drifts(Examples examples, List<Recording> lessons, int channel) {
        long within = 0;
        long between = 0;
        long travelled = 0;
        long error = 0;
        int agreeing = 0;
        long last = mean(examples, channel, lessons.get(0), 0);
        for (Recording lesson : lessons) {
            long first = mean(examples, channel, lesson, 0);
            between = Wide.add(between, Wide.add(first, -last));
            for (int quarter = 0; quarter < QUARTERS; quarter++) {
                long mean = mean(examples, channel, lesson, quarter);
                travelled = Wide.add(travelled, Math.abs(Wide.add(mean, -last)));
                last = mean;
            }
            within = Wide.add(within, Wide.add(last, -first));
            agreeing += Long.compare(last, first);
            error = Wide.add(error, noise(examples, channel, lesson) / Wide.sqrt(lesson.length() / SHORTEST_LESSON));
        }
        long rise = Math.abs(within) / lessons.size();
        long step = Math.abs(between) / (lessons.size() - 1);
        return 2 * agreeing * Long.signum(within) > lessons.size()
                && rise / STANDARD_ERRORS > error / lessons.size() / Wide.sqrt(lessons.size())
                && Math.abs(Wide.add(within, between)) >= travelled / 100 * ONE_WAY_PERCENT
                && step / LONGEST_PAUSE <= rise;
    }

    private static long mean(Examples examples, int channel, Recording lesson, int quarter) {
        int from = lesson.start() + lesson.length() * quarter / QUARTERS;
        int to = lesson.start() + lesson.length() * (quarter + 1) / QUARTERS;
        long origin = examples.value(from, channel);
        long sum = 0;
        for (int row = from; row < to; row++) {
            sum = Wide.add(sum, Wide.add(examples.value(row, channel), -origin));
        }
        return Wide.add(origin, sum / (to - from));
    }

    /** The mean change from row to row, which a slow trend hardly adds to. */
    private static long noise(Examples examples, int channel, Recording lesson) {
        long noise = 0;
        for (int row = lesson.start() + 1; row < lesson.end(); row++) {
            noise += Math.abs(Wide.add(examples.value(row, channel), -examples.value(row - 1, channel)))
                    / lesson.length();
        }
        return noise;
    }
}
