package saraf.board.simulated;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import saraf.board.SenseHat;
import saraf.board.simulated.chips.SimulatedChip.Sense;

/** What a user can do to a simulated board, from the terminal or the page: only what its sensors would notice. */
public final class SimulatorActions {
    /** The kinds of action. */
    public enum Group {
        JOYSTICK,
        POSE,
        GESTURE,
        VIBRATION,
        SOUND,
        NOISE,
        COLOUR,
        SLIDE,
        ROOM,
        VOLTAGE,
        INPUTS,
        CABLE
    }

    /** One thing to do, and whether it is in force. */
    public record Action(Group group, String name, Runnable perform, BooleanSupplier active) {}

    private static final int ANALOGUE_INPUTS = 4;
    private static final int MOST_VOLTS = 3;

    private final List<Action> actions = new ArrayList<>();

    /** The board must have its chips already. The pins are those of the {@code gpio} sensors. */
    public SimulatorActions(SimulatedBoard board, List<Integer> pins) {
        Motion motion = board.motion();
        Surroundings room = board.surroundings();
        List<Sense> senses = board.senses();
        SimulatedSenseHat hat = board.fittedHat();
        if (hat != null) {
            addJoystick(hat);
        }
        if (senses.contains(Sense.MOTION)) {
            addEach(Group.POSE, Pose.values(), motion::hold, pose -> false);
            addEach(Group.GESTURE, Gesture.values(), motion::perform, gesture -> false);
            addEach(Group.VIBRATION, Vibration.values(), motion::vibrate, kind -> motion.vibration() == kind);
        }
        SimulatedSounds sounds = board.sounds();
        if (sounds != null) {
            addEach(Group.SOUND, SimulatedSounds.Utterance.values(), sounds::say, said -> false);
            addEach(
                    Group.NOISE,
                    SimulatedSounds.Background.values(),
                    sounds::play,
                    kind -> sounds.background() == kind);
        }
        if (senses.contains(Sense.COLOUR)) {
            addEach(Group.COLOUR, Surroundings.Colour.values(), room::show, colour -> room.colour() == colour);
            for (Surroundings.Colour thing : EnumSet.complementOf(EnumSet.of(Surroundings.Colour.NOTHING))) {
                actions.add(new Action(Group.SLIDE, "slide " + name(thing), () -> room.slide(thing), () -> false));
            }
        }
        if (senses.contains(Sense.ROOM)) {
            addSwitch(Group.ROOM, "occupied", room::occupied, room::occupy);
        }
        if (senses.contains(Sense.VOLTAGE)) {
            IntStream.rangeClosed(0, MOST_VOLTS).forEach(volts -> {
                Runnable apply = () -> IntStream.range(0, ANALOGUE_INPUTS).forEach(input -> room.apply(input, volts));
                actions.add(new Action(Group.VOLTAGE, volts + " V", apply, () -> false));
            });
        }
        pins.forEach(
                pin -> addSwitch(Group.INPUTS, "GPIO " + pin, () -> board.pressed(pin), on -> board.press(pin, on)));
        if (!senses.isEmpty() || sounds != null) {
            addSwitch(Group.CABLE, "unplug", () -> !board.connected(), out -> board.connect(!out));
        }
    }

    public List<Action> all() {
        return List.copyOf(actions);
    }

    public List<Action> in(Group group) {
        return actions.stream().filter(action -> action.group() == group).toList();
    }

    /** What users call a pose, a gesture or the like. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private void addJoystick(SimulatedSenseHat hat) {
        actions.add(new Action(Group.JOYSTICK, "right: pick", () -> hat.tap(SenseHat.Key.RIGHT), () -> false));
        addSwitch(
                Group.JOYSTICK,
                "in: teach",
                () -> hat.pressed(SenseHat.Key.MIDDLE),
                down -> hat.press(SenseHat.Key.MIDDLE, down));
        actions.add(new Action(Group.JOYSTICK, "down: undo", () -> hat.tap(SenseHat.Key.DOWN), () -> false));
        actions.add(new Action(Group.JOYSTICK, "up: map", () -> hat.tap(SenseHat.Key.UP), () -> false));
    }

    private <E extends Enum<E>> void addEach(Group group, E[] choices, Consumer<E> choose, Predicate<E> chosen) {
        for (E choice : choices) {
            actions.add(new Action(group, name(choice), () -> choose.accept(choice), () -> chosen.test(choice)));
        }
    }

    private void addSwitch(Group group, String name, BooleanSupplier on, Consumer<Boolean> set) {
        actions.add(new Action(group, name, () -> set.accept(!on.getAsBoolean()), on));
    }
}
