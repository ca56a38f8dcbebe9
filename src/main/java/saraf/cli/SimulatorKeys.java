package saraf.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.tinylog.Logger;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Motion;
import saraf.board.simulated.Pose;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.Surroundings;
import saraf.board.simulated.Vibration;
import saraf.config.Config;
import saraf.device.Remote;
import saraf.device.TaughtSnapshot;
import saraf.learn.Task;
import saraf.sensor.Sensors;

/** What each key does to a simulated board. Only those that the device would notice are offered. */
final class SimulatorKeys {
    private static final String SOURCE = "keyboard";
    private static final String POSE_KEYS = "asdf";
    private static final String GESTURE_KEYS = "wcpkt";
    private static final int DEGREES = 15;

    private final Remote device;
    private final SimulatedBoard board;
    private final Map<Character, Runnable> actions = new HashMap<>();
    private final List<String> help = new ArrayList<>();
    private int held = -1;

    SimulatorKeys(Remote device, SimulatedBoard board) {
        this.device = device;
        this.board = board;
        if (device.config().settings().task() == Task.CLASSIFY) {
            IntStream.range(0, 9).forEach(index -> actions.put((char) ('1' + index), () -> toggle(index)));
            help.add("1-9 hold a class's button, and again to let go");
        } else {
            help.add(bind('1', "press the button that starts learning", this::pressLearn));
        }
        addSenses();
        help.add(String.join(
                "  ",
                bind('u', "undo", device::undo),
                bind('!', "forget all", device::clear),
                bind('x', "unplug or plug in", () -> board.connect(!board.connected())),
                "q quit"));
    }

    List<String> help() {
        return help;
    }

    void press(char key) {
        actions.getOrDefault(key, () -> {}).run();
    }

    private void addSenses() {
        List<String> channels = device.channels();
        Surroundings room = board.surroundings();
        if (channels.stream().anyMatch(channel -> channel.matches("[agm][xyz]"))) {
            addMotion(board.motion());
        }
        if (channels.contains("red")) {
            help.add(bind('n', "show the next colour", () -> room.show(next(room.colour()))));
        }
        if (channels.stream().anyMatch(List.of("temperature", "humidity", "light", "lux")::contains)) {
            help.add(bind('o', "enter or leave the room", () -> room.occupy(!room.occupied())));
        }
        if (channels.stream().anyMatch(channel -> channel.matches("a[0-3]"))) {
            for (int volts = 0; volts <= 3; volts++) {
                int level = volts;
                actions.put("hjlm".charAt(volts), () -> IntStream.range(0, 4).forEach(in -> room.apply(in, level)));
            }
            help.add("h j l m put 0, 1, 2 or 3 V on the analogue inputs");
        }
        Sensors sensors = device.config().sensors();
        char key = 'A';
        for (int table = 0; table < device.config().sensorTables().size(); table++) {
            for (int pin : sensors.pins(table)) {
                actions.put(key++, () -> board.press(pin, !board.pressed(pin)));
            }
        }
        if (key > 'A') {
            help.add("A-" + (char) (key - 1) + " (capitals) flip a switch");
        }
    }

    private void addMotion(Motion motion) {
        List<String> poses = new ArrayList<>();
        for (Pose pose : Pose.values()) {
            poses.add(bind(POSE_KEYS.charAt(poses.size()), word(pose), () -> motion.hold(pose)));
        }
        actions.put(Keyboard.UP, () -> motion.tilt(motion.roll() + DEGREES, motion.pitch()));
        actions.put(Keyboard.DOWN, () -> motion.tilt(motion.roll() - DEGREES, motion.pitch()));
        actions.put(Keyboard.RIGHT, () -> motion.tilt(motion.roll(), motion.pitch() + DEGREES));
        actions.put(Keyboard.LEFT, () -> motion.tilt(motion.roll(), motion.pitch() - DEGREES));
        help.add(String.join("  ", poses) + "  arrows tilt");
        List<String> moves = new ArrayList<>();
        for (Gesture gesture : Gesture.values()) {
            moves.add(bind(GESTURE_KEYS.charAt(moves.size()), word(gesture), () -> motion.perform(gesture)));
        }
        moves.add(bind('v', "next vibration", () -> {
            Vibration next = next(motion.vibration());
            motion.vibrate(next);
            Logger.info("The machine is {}.", word(next));
        }));
        help.add(String.join("  ", moves));
    }

    /** A terminal never says that a key is let go, so one press holds the button and the next frees it. */
    private void toggle(int index) {
        List<TaughtSnapshot.Taught> classes = device.knowledge().classes();
        classes.stream()
                .filter(taught -> taught.button() != Config.NO_PIN)
                .forEach(taught -> board.press(taught.button(), false));
        device.stop(SOURCE);
        held = held >= 0 || index >= classes.size() ? -1 : index;
        if (held >= 0 && classes.get(held).button() == Config.NO_PIN) {
            device.teach(SOURCE, classes.get(held).name());
        } else if (held >= 0) {
            board.press(classes.get(held).button(), true);
        }
    }

    private void pressLearn() {
        device.teach(SOURCE, "");
        device.stop(SOURCE);
    }

    private String bind(char key, String what, Runnable action) {
        actions.put(key, action);
        return key + " " + what;
    }

    private static <E extends Enum<E>> E next(E current) {
        List<E> all = List.of(current.getDeclaringClass().getEnumConstants());
        return all.get((all.indexOf(current) + 1) % all.size());
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
