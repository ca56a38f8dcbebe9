package saraf.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import saraf.Allocation;
import saraf.fixed.Reading;
import saraf.learn.model.Signal;

/** What a model makes of data at another rate, in other units or on another scale, and what {@code auto} makes of it. */
class InputTest {
    private static final List<String> IN_G = List.of("g", "g", "g", "°/s", "°/s", "°/s");
    private static final List<String> IN_SI = List.of("m/s²", "m/s²", "m/s²", "rad/s", "rad/s", "rad/s");

    private final Made made = new Made(1);

    private Model train(Signal signal, List<String> units) {
        Examples.Builder examples = Examples.builder(Made.CHANNELS).units(units).rate(Reading.of(100));
        for (int i = 0; i < 15; i++) {
            String label = Made.NAMES.get(i % 3);
            examples.recording("take " + i);
            made.recording(signal, i % 3).forEach(row -> examples.add(label, row));
        }
        return Trainer.train(examples.build(), Settings.DEFAULT).model();
    }

    private static List<long[]> inSi(List<long[]> rows) {
        return rows.stream()
                .map(row -> IntStream.range(0, row.length)
                        .mapToLong(c -> Math.round(c < 3 ? row[c] * 9.80665 : Math.toRadians(row[c])))
                        .toArray())
                .toList();
    }

    private static List<long[]> everyOther(List<long[]> rows) {
        return IntStream.range(0, rows.size() / 2)
                .mapToObj(row -> rows.get(2 * row))
                .toList();
    }

    @Test
    void autoTellsSteadyStatesFromGestures() {
        Model hums = train(Signal.WINDOW, IN_G);

        assertThat(List.of(hums.signal(), hums.window(), hums.hop())).containsExactly(Signal.WINDOW, 200, 50);
        assertThat(Made.decide(hums, hums.decider(), made.hum(14, 300))).containsExactly("b", "b", "b");
        assertThat(train(Signal.GESTURE, IN_G).signal()).isEqualTo(Signal.GESTURE);
    }

    @Test
    void oneGestureAmongSteadyStatesKeepsThemGestures() {
        Examples.Builder examples = Examples.builder(Made.CHANNELS);
        for (int i = 0; i < 6; i++) {
            String label = i % 2 == 0 ? "rest" : "swing";
            examples.recording("take " + i);
            (i % 2 == 0 ? made.pose(0, 200) : made.gesture(0, 1)).forEach(row -> examples.add(label, row));
        }

        assertThat(SteadyStates.in(examples.build())).isFalse();
    }

    @Test
    void aGestureAtHalfTheRateAndInOtherUnitsIsTheSame() {
        Model model = train(Signal.GESTURE, IN_G);

        for (int kind = 0; kind < 3; kind++) {
            List<long[]> rows = inSi(everyOther(made.gesture(kind, 1)));
            assertThat(Made.decide(model, model.recordingDecider(Reading.of(50), IN_SI), rows))
                    .containsExactly(Made.NAMES.get(kind));
        }
    }

    @Test
    void windowsAtTwiceTheRateKeepTheirRows() {
        Model model = train(Signal.WINDOW, IN_G);
        Decider decider = model.decider(Reading.of(200));
        List<String> decisions = new ArrayList<>();
        for (long[] row : made.hum(7, 620)) {
            if (decider.push(row)) {
                decisions.add(decider.firstRow() + " " + model.labels().get(decider.best()));
            }
        }

        assertThat(decisions).containsExactly("0 b", "100 b", "200 b");
    }

    @Test
    void aRateThatCannotHoldAClassIsRefused() {
        Model model = train(Signal.WINDOW, IN_G);

        assertThatThrownBy(() -> model.decider(Reading.of(30)))
                .hasMessageContaining("most of 'c' is vibration above 15 Hz");
    }

    @Test
    void unitsThatAreNotStatedGiveUnknownAndAReason() {
        Model model = train(Signal.GESTURE, Collections.nCopies(6, ""));
        Decider right = model.recordingDecider();
        Decider wrong = model.recordingDecider();
        for (int i = 0; i < 6; i++) {
            List<long[]> rows = made.gesture(i % 3, 1);
            assertThat(Made.decide(model, right, rows)).containsExactly(Made.NAMES.get(i % 3));
            assertThat(Made.decide(model, wrong, inSi(rows))).containsExactly("?");
        }

        assertThat(right.scaleAdvice()).isNull();
        assertThat(wrong.offScale()).isTrue();
        assertThat(wrong.scaleAdvice())
                .contains("another scale", "the size of ax, ay, az is about 9.8, where theirs was 1.");
    }

    @Test
    void convertingAllocatesNothing() {
        Decider decider = train(Signal.WINDOW, IN_G).decider(Reading.of(64), IN_SI);
        long[] sample = inSi(made.pose(0, 1)).get(0);

        assertThat(Allocation.bytes(500, () -> decider.pushAfter(17_000_000, sample)))
                .isZero();
    }
}
