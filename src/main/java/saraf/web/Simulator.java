package saraf.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Motion;
import saraf.board.simulated.Pose;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.Surroundings;
import saraf.board.simulated.Vibration;
import saraf.config.Config;
import saraf.sensor.Sensors;

/** The page's hands on a simulated board: a button for each thing that the configured sensors can feel. */
final class Simulator {
    /** The buttons, in named groups, and whether there is a sensor to tilt. */
    record Controls(boolean tilts, List<Action> actions) {}

    record Action(String group, String name) {}

    /** The board's angles in degrees, and for each action whether it is in force. */
    record State(double roll, double pitch, List<Boolean> active) {}

    private record Button(Action action, Runnable press, BooleanSupplier active) {}

    private final Motion motion;
    private final boolean tilts;
    private final List<Button> buttons = new ArrayList<>();

    Simulator(SimulatedBoard board, Config config) {
        motion = board.motion();
        Surroundings around = board.surroundings();
        tilts = has(config, "mpu6050|adxl345|lsm9ds1|registers");
        if (tilts) {
            addEach("Pose", Pose.values(), motion::hold, pose -> false);
            addEach("Gesture", Gesture.values(), motion::perform, gesture -> false);
            addEach("Vibration", Vibration.values(), motion::vibrate, kind -> motion.vibration() == kind);
        }
        if (has(config, "tcs34725")) {
            addEach("Colour", Surroundings.Colour.values(), around::show, colour -> around.colour() == colour);
        }
        if (has(config, "bh1750|sht3x|bm[ep]280")) {
            addSwitch("Room", "occupied", around::occupied, around::occupy);
        }
        Sensors sensors = config.sensors();
        IntStream.range(0, config.sensorTables().size())
                .boxed()
                .flatMap(table -> sensors.pins(table).stream())
                .forEach(pin ->
                        addSwitch("Inputs", "GPIO " + pin, () -> board.pressed(pin), on -> board.press(pin, on)));
        if (has(config, "(?!gpio|stream).*")) {
            addSwitch("Cable", "unplug", () -> !board.connected(), out -> board.connect(!out));
        }
    }

    Controls controls() {
        return new Controls(tilts, buttons.stream().map(Button::action).toList());
    }

    State state() {
        List<Boolean> active =
                buttons.stream().map(button -> button.active.getAsBoolean()).toList();
        return new State(motion.roll(), motion.pitch(), active);
    }

    void tilt(int roll, int pitch) {
        motion.tilt(roll, pitch);
    }

    void press(String name) {
        buttons.stream()
                .filter(button -> button.action.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal(400, "The simulated board has no action \"" + name + "\"."))
                .press
                .run();
    }

    private static boolean has(Config config, String types) {
        return config.sensorTables().stream()
                .map(table -> String.valueOf(table.value("type")))
                .anyMatch(type ->
                        type.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "").matches(types));
    }

    private <E extends Enum<E>> void addEach(String group, E[] choices, Consumer<E> choose, Predicate<E> chosen) {
        Arrays.stream(choices).forEach(choice -> {
            String name = choice.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            buttons.add(new Button(new Action(group, name), () -> choose.accept(choice), () -> chosen.test(choice)));
        });
    }

    private void addSwitch(String group, String name, BooleanSupplier on, Consumer<Boolean> set) {
        buttons.add(new Button(new Action(group, name), () -> set.accept(!on.getAsBoolean()), on));
    }
}
