package saraf.board.simulated;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a user can do to a simulated board, from the terminal or the page: only what its sensors would notice. */
public final class SimulatorActions {
    /** The kinds of action. */
    public enum Group {
        POSE,
        GESTURE,
        VIBRATION,
        COLOUR,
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
        if (board.has(MotionChip.class)) {
            addEach(Group.POSE, Pose.values(), motion::hold, pose -> false);
            addEach(Group.GESTURE, Gesture.values(), motion::perform, gesture -> false);
            addEach(Group.VIBRATION, Vibration.values(), motion::vibrate, kind -> motion.vibration() == kind);
        }
        if (board.has(SimulatedTcs34725.class)) {
            addEach(Group.COLOUR, Surroundings.Colour.values(), room::show, colour -> room.colour() == colour);
        }
        if (board.has(SimulatedBh1750.class) || board.has(SimulatedSht3x.class) || board.has(SimulatedBme280.class)) {
            addSwitch(Group.ROOM, "occupied", room::occupied, room::occupy);
        }
        if (board.has(SimulatedAds1115.class)) {
            IntStream.rangeClosed(0, MOST_VOLTS).forEach(volts -> {
                Runnable apply = () -> IntStream.range(0, ANALOGUE_INPUTS).forEach(input -> room.apply(input, volts));
                actions.add(new Action(Group.VOLTAGE, volts + " V", apply, () -> false));
            });
        }
        pins.forEach(
                pin -> addSwitch(Group.INPUTS, "GPIO " + pin, () -> board.pressed(pin), on -> board.press(pin, on)));
        if (board.has(SimulatedChip.class)) {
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

    private <E extends Enum<E>> void addEach(Group group, E[] choices, Consumer<E> choose, Predicate<E> chosen) {
        for (E choice : choices) {
            actions.add(new Action(group, name(choice), () -> choose.accept(choice), () -> chosen.test(choice)));
        }
    }

    private void addSwitch(Group group, String name, BooleanSupplier on, Consumer<Boolean> set) {
        actions.add(new Action(group, name, () -> set.accept(!on.getAsBoolean()), on));
    }
}
