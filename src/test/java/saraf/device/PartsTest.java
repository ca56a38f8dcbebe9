package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import saraf.board.Clock;
import saraf.board.simulated.VirtualClock;
import saraf.device.lessons.Lesson;
import saraf.fixed.Reading;
import saraf.learn.Settings;

class PartsTest {
    private static final Shape INSTANT = Shape.of(List.of("x"), Reading.of(100), Settings.DEFAULT);

    private static Lesson lesson(String label, int rows) {
        return Lesson.of(
                label,
                LongStream.range(0, rows).mapToObj(row -> new long[] {row}).toList());
    }

    @Test
    void aPeriodThatIsNoWholeNumberOfNanosecondsDoesNotDrift() {
        VirtualClock clock = new VirtualClock();
        Pace pace = new Pace(clock, Reading.of(119));
        for (int tick = 0; tick <= 119 * 3600; tick++) {
            pace.await();
        }

        assertThat(clock.nanos()).isEqualTo(3600 * Clock.SECOND);
        assertThat(pace.missed()).isZero();
    }

    @Test
    void aSlowRateStillTicksOftenEnoughForButtons() {
        VirtualClock clock = new VirtualClock();
        Pace pace = new Pace(clock, Reading.parse("0.5"));
        List<Long> seconds = new ArrayList<>();
        for (int tick = 0; tick < 250; tick++) {
            if (pace.await()) {
                seconds.add(clock.nanos() / Clock.SECOND);
            }
        }

        assertThat(seconds).containsExactly(0L, 2L, 4L);
    }

    @Test
    void aButtonThatIsStuckFromTheStartIsNotAPress() {
        Button button = new Button(() -> false);

        assertThat(LongStream.range(0, 10).mapToObj(second -> button.poll(second * Clock.SECOND)))
                .containsOnlyNulls();
    }

    @Test
    void smoothingIgnoresAStrayAnswerAndFollowsALastingOne() {
        Smoother smoother = new Smoother(2, 3);

        assertThat(IntStream.of(0, 0, 0, 1, 0, 1, 1, 1, 0, -1, 0).map(smoother::vote))
                .containsExactly(Smoother.NOTHING, Smoother.NOTHING, 0, 0, 0, 0, 0, 1, 1, 1, Smoother.UNKNOWN);
    }

    @Test
    void anEndlessLessonKeepsAnEvenSampleOfItself() {
        Take take = new Take("a", INSTANT, new Quota(100, 4));
        LongStream.range(0, 32).forEach(row -> take.add(new long[] {row}));

        assertThat(take.lesson().pieces()).extracting(piece -> piece[0]).containsExactly(0L, 8L, 16L, 24L);
    }

    @Test
    void roomIsMadeInTheLargestLessonOfTheLargestClass() {
        Quota quota = new Quota(1000, 100);
        List<Lesson> lessons = List.of(lesson("a", 2), lesson("a", 60), lesson("b", 30));

        assertThat(quota.add(lessons, lesson("c", 20)))
                .extracting(Lesson::values)
                .containsExactly(2, 45, 30, 20);
    }

    @Test
    void aLooseWireTakesTwoLogLinesAMinute() {
        List<String> lines = new ArrayList<>();
        FaultLog faults = new FaultLog(lines::add);
        for (int second = 0; second < 3600; second++) {
            if (second < 100) {
                faults.begin("No answer.", second * Clock.SECOND);
                faults.end();
            }
            faults.tell(second * Clock.SECOND);
        }

        assertThat(lines)
                .containsExactly(
                        "No answer.",
                        "The sensor answers again.",
                        "No answer. (60 faults since the last message)",
                        "The sensor answers again.",
                        "The sensor failed for a moment. Check its wires. (39 faults since the last message)");
    }

    @Test
    void aReaderThatFallsBehindIsToldOfTheGap() {
        Journal journal = new Journal(INSTANT);
        int room = journal.room();
        for (int i = 0; i < room + 5; i++) {
            journal.publish(journal.claim(Journal.Kind.SAMPLE));
        }
        assertThat(Stream.generate(journal::next).limit(room)).noneMatch(entry -> entry.afterLoss);
        assertThat(journal.next()).isNull();

        journal.publish(journal.claim(Journal.Kind.SAMPLE));
        assertThat(journal.next().afterLoss).isTrue();
    }
}
