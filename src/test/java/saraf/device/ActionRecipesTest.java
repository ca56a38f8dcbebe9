package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.Clock;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.SimulatorActions;
import saraf.board.simulated.Surroundings.Colour;
import saraf.board.simulated.Vibration;
import saraf.device.action.Firing;

/** The recipes that act, followed as their comments say, from teaching to effect. */
class ActionRecipesTest {
    private static final long MINUTE = 60_000;

    @TempDir
    Path state;

    @Test
    void theWashingMachineBuzzesOnceWhenDoneAndWarnsOfStrangeShaking() throws IOException {
        int buzzer = 16;
        int lamp = 22;
        try (Rig rig = new Rig(Rig.recipe("washing-machine"), state)) {
            rig.press("off", 10_000);
            for (Vibration part : List.of(Vibration.HEALTHY, Vibration.FAST)) {
                shake(rig, part, 1000);
                rig.press("running", 10_000);
            }
            shake(rig, Vibration.HEALTHY, MINUTE);
            shake(rig, Vibration.OFF, 2 * MINUTE);
            shake(rig, Vibration.FAULTY, MINUTE - 5000);
            assertThat(fired(rig)).as("after a pause, and a short rattle").isEmpty();
            rig.pass(15_000);
            assertThat(rig.board.lit(lamp)).isTrue();
            shake(rig, Vibration.FAST, 10_000);
            assertThat(rig.board.lit(lamp)).isFalse();

            shake(rig, Vibration.OFF, 3 * MINUTE);
            StringBuilder sound = new StringBuilder();
            for (int second = 0; second < 4 * 60; second++) {
                sound.append(rig.board.lit(buzzer) ? '#' : '.');
                rig.pass(1000);
            }
            assertThat(sound).matches("\\.{1,6}##\\.+");
            assertThat(fired(rig)).containsExactly("strange", "finished");
        }
    }

    @Test
    void theWandSwitchesItsLampByACircleAlone() throws IOException {
        int relay = 16;
        try (Rig rig = new Rig(Rig.recipe("wand-lamp"), state)) {
            rig.teach("circle", Gesture.CIRCLE, 6);
            rig.teach("punch", Gesture.PUNCH, 6);
            StringBuilder lamp = new StringBuilder(rig.board.lit(relay) ? "." : "#");
            for (String spell : "CIRCLE PUNCH SHAKE CIRCLE TWIST CIRCLE".split(" ", -1)) {
                rig.perform(Gesture.valueOf(spell));
                lamp.append(rig.board.lit(relay) ? '.' : '#');
            }
            assertThat(lamp).hasToString(".###..#");
            assertThat(fired(rig)).containsExactly("lamp", "buzzer", "lamp", "lamp");
        }
    }

    @Test
    void theColourSorterTurnsItsServoOnceForEachThingThatPasses() throws IOException {
        Map<Colour, Integer> bins =
                Map.of(Colour.RED, 30, Colour.GREEN, 70, Colour.BLUE, 110, Colour.YELLOW, 150, Colour.BROWN, 150);
        try (Rig rig = new Rig(Rig.recipe("colour-sorter"), state)) {
            for (Colour colour : List.of(Colour.NOTHING, Colour.RED, Colour.GREEN, Colour.BLUE)) {
                teach(rig, colour);
            }
            assertThat(rig.board.angle(18)).isEqualTo(-1);
            Random random = new Random(5);
            for (int things = 1; things <= 100; things++) {
                Colour colour = Colour.values()[1 + random.nextInt(bins.size())];
                slide(rig, colour);
                assertThat(rig.board.angle(18)).as("%s", colour).isEqualTo(bins.get(colour));
                assertThat(fired(rig)).hasSize(things);
            }
        }
    }

    @Test
    void aRedThingIsRedThoughItsEdgesLookBrown() throws IOException {
        String sorter = Rig.recipe("colour-sorter")
                .replace("\"green\"\n", "\"brown\"\n")
                .replace("[learn]", "[learn]\nsensitivity = 0");
        assertThat(passRed(sorter.replaceAll("background.*", "smoothing = 0"), "each"))
                .containsSequence("brown", "red", "brown");
        assertThat(passRed(sorter, "one")).hasSize(10).containsOnly("red");
    }

    private List<String> passRed(String toml, String folder) throws IOException {
        try (Rig rig = new Rig(toml, state.resolve(folder))) {
            List.of(Colour.NOTHING, Colour.RED, Colour.BROWN).forEach(colour -> teach(rig, colour));
            int before = fired(rig).size();
            for (int i = 0; i < 10; i++) {
                slide(rig, Colour.RED);
            }
            return fired(rig).stream().skip(before).toList();
        }
    }

    private static void teach(Rig rig, Colour colour) {
        rig.board.surroundings().show(colour);
        rig.pass(300);
        rig.press(colour == Colour.NOTHING ? "belt" : SimulatorActions.name(colour), 1500);
        rig.pass(300);
        rig.board.surroundings().show(Colour.NOTHING);
        rig.pass(1000);
    }

    private static void slide(Rig rig, Colour colour) {
        rig.pass(rig.board.surroundings().slide(colour) / Clock.MILLISECOND + 500);
    }

    private static void shake(Rig rig, Vibration vibration, long milliseconds) {
        rig.board.motion().vibrate(vibration);
        rig.pass(milliseconds);
    }

    private static List<String> fired(Rig rig) {
        return rig.device.firings(0).items().stream().map(Firing::name).toList();
    }
}
