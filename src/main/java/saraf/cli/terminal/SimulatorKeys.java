package saraf.cli.terminal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tinylog.Logger;
import saraf.board.simulated.Motion;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.SimulatorActions;
import saraf.board.simulated.SimulatorActions.Action;
import saraf.board.simulated.SimulatorActions.Group;
import saraf.config.Config;
import saraf.device.Remote;
import saraf.device.TaughtSnapshot;
import saraf.learn.model.Task;

/** What each key does to a simulated board. */
final class SimulatorKeys {
    private static final String SOURCE = "keyboard";
    private static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int DEGREES = 15;

    private final Remote device;
    private final SimulatedBoard board;
    private final SimulatorActions offered;
    private final Map<Character, Runnable> actions = new HashMap<>();
    private final List<String> help = new ArrayList<>();
    private int held = -1;

    SimulatorKeys(Remote device, SimulatedBoard board) {
        this.device = device;
        this.board = board;
        offered = new SimulatorActions(board, device.config().sensors().pins());
        if (device.config().settings().task() == Task.CLASSIFY) {
            IntStream.range(0, 9).forEach(index -> actions.put((char) ('1' + index), () -> toggle(index)));
            help.add("1-9 hold a class's button, and again to let go");
        } else {
            help.add(bind('1', "press the button that starts learning", this::pressLearn));
        }
        addSenses();
        help.add(String.join("  ", bind('u', "undo", device::undo), bind('!', "forget all", device::clear), "q quit"));
    }

    List<String> help() {
        return help;
    }

    void press(char key) {
        actions.getOrDefault(key, () -> {}).run();
    }

    private void addSenses() {
        if (!offered.in(Group.JOYSTICK).isEmpty()) {
            help.add("joystick  " + bindEach(Group.JOYSTICK, "]=[-"));
        }
        if (!offered.in(Group.POSE).isEmpty()) {
            addMotion(board.motion());
        }
        if (!offered.in(Group.SOUND).isEmpty()) {
            Runnable next = () -> Logger.info("The background is {}.", performNext(Group.NOISE));
            help.add(bindEach(Group.SOUND, "zi;,.") + "  " + bind('/', "next background", next));
        }
        if (!offered.in(Group.COLOUR).isEmpty()) {
            help.add(bind('n', "show the next colour", () -> performNext(Group.COLOUR)));
        }
        bindAll(Group.SLIDE, "rgbye", "r g b y e slide a red, green, blue, yellow or brown thing past");
        bindAll(Group.ROOM, "o", "o enter or leave the room");
        bindAll(Group.VOLTAGE, "hjlm", "h j l m put 0, 1, 2 or 3 V on the analogue inputs");
        int switches = Math.min(offered.in(Group.INPUTS).size(), CAPITALS.length());
        bindAll(Group.INPUTS, CAPITALS, "A-" + (char) ('A' + switches - 1) + " (capitals) flip a switch");
        bindAll(Group.CABLE, "x", "x unplug or plug in");
    }

    private void addMotion(Motion motion) {
        actions.put(Keyboard.UP, () -> motion.tilt(motion.roll() + DEGREES, motion.pitch()));
        actions.put(Keyboard.DOWN, () -> motion.tilt(motion.roll() - DEGREES, motion.pitch()));
        actions.put(Keyboard.RIGHT, () -> motion.tilt(motion.roll(), motion.pitch() + DEGREES));
        actions.put(Keyboard.LEFT, () -> motion.tilt(motion.roll(), motion.pitch() - DEGREES));
        help.add(bindEach(Group.POSE, "asdf") + "  arrows tilt");
        Runnable vibrate = () -> Logger.info("The machine is {}.", performNext(Group.VIBRATION));
        help.add(bindEach(Group.GESTURE, "wcpkt") + "  " + bind('v', "next vibration", vibrate));
    }

    /** Gives each action of a group one of the keys, and lists them. */
    private String bindEach(Group group, String keys) {
        List<Action> members = offered.in(group);
        return IntStream.range(0, Math.min(members.size(), keys.length()))
                .mapToObj(i -> bind(
                        keys.charAt(i), members.get(i).name(), members.get(i).perform()))
                .collect(Collectors.joining("  "));
    }

    /** The same, with one line of help for the group, if the board has it. */
    private void bindAll(Group group, String keys, String line) {
        if (!bindEach(group, keys).isEmpty()) {
            help.add(line);
        }
    }

    /** Moves on from the action that is in force, and gives the next one's name. */
    private String performNext(Group group) {
        List<Action> members = offered.in(group);
        int current = members.stream()
                .map(action -> action.active().getAsBoolean())
                .toList()
                .indexOf(true);
        Action next = members.get((current + 1) % members.size());
        next.perform().run();
        return next.name();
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
}
