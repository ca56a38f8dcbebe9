package saraf.device.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import saraf.board.Clock;
import saraf.board.simulated.VirtualClock;
import saraf.device.lessons.InputSpec;
import saraf.fixed.Reading;
import saraf.learn.Settings;

class LoopPartsTest {
    @Test
    void aPeriodThatIsNoWholeNumberOfNanosecondsDoesNotDrift() {
        VirtualClock clock = new VirtualClock();
        Ticker ticker = new Ticker(clock, Reading.of(119));
        for (int tick = 0; tick <= 119 * 3600; tick++) {
            ticker.await();
        }
        assertThat(clock.nanos()).isEqualTo(3600 * Clock.SECOND);
        assertThat(ticker.missed()).isZero();
    }

    @Test
    void aSlowRateStillTicksOftenEnoughForButtons() {
        VirtualClock clock = new VirtualClock();
        Ticker ticker = new Ticker(clock, Reading.parse("0.5"));
        List<Long> seconds = new ArrayList<>();
        for (int tick = 0; tick < 250; tick++) {
            if (ticker.await() > 0) {
                seconds.add(clock.nanos() / Clock.SECOND);
            }
        }
        assertThat(seconds).containsExactly(0L, 2L, 4L);
    }

    @Test
    void aButtonThatIsStuckFromTheStartIsNotAPress() {
        Button button = new Button(() -> false);
        assertThat(LongStream.range(0, 10).mapToObj(second -> button.poll(second * Clock.SECOND)))
                .containsOnly(Button.Change.NONE);
    }

    /** For each answer: a dot if nothing changes, the answer if it wins, or a dash if there is no winner any more. */
    private static String smoothed(String answers) {
        Smoother smoother = new Smoother(3, 3);
        StringBuilder shown = new StringBuilder();
        for (char answer : answers.toCharArray()) {
            shown.append(!smoother.vote(answer - '0') ? '.' : smoother.hasWinner() ? answer : '-');
        }
        return shown.toString();
    }

    @Test
    void smoothingIgnoresAStrayAnswerAndFollowsALastingOne() {
        assertThat(smoothed("00010111222")).isEqualTo("..0....1..2");
    }

    @Test
    void answersThatTakeTurnsShowNothing() {
        assertThat(smoothed("0001212121")).isEqualTo("..0..-....");
        assertThat(smoothed("12121212")).isEqualTo(".....-..");
    }

    @Test
    void aReaderThatFallsBehindIsToldOfTheGap() {
        EventRing ring = new EventRing(InputSpec.of(List.of("x"), Reading.of(100), Settings.DEFAULT));
        int room = ring.room();
        for (int i = 0; i < room + 5; i++) {
            ring.publish(ring.claim(Event.Kind.SAMPLE));
        }
        assertThat(Stream.generate(ring::next).limit(room)).noneMatch(event -> event.afterLoss);
        assertThat(ring.next()).isNull();
        ring.publish(ring.claim(Event.Kind.SAMPLE));
        assertThat(ring.next().afterLoss).isTrue();
    }
}
