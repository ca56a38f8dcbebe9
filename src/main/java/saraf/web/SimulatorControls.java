package saraf.web;

import java.util.List;
import saraf.board.simulated.Motion;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.SimulatorActions;
import saraf.config.Config;
import saraf.web.http.Refusal;

/** The page's buttons for a simulated board. */
final class SimulatorControls {
    /** The buttons, in named groups, and whether there is a sensor to tilt. */
    record Controls(boolean tilts, List<Action> actions) {}

    record Action(String group, String name) {}

    /** The board's angles in degrees, and for each action whether it is in force. */
    record State(double roll, double pitch, List<Boolean> active) {}

    private final Motion motion;
    private final SimulatorActions actions;

    SimulatorControls(SimulatedBoard board, Config config) {
        motion = board.motion();
        actions = new SimulatorActions(board, config.sensors().pins());
    }

    Controls controls() {
        List<Action> buttons = actions.all().stream()
                .map(action -> new Action(heading(action.group()), action.name()))
                .toList();
        return new Controls(!actions.in(SimulatorActions.Group.POSE).isEmpty(), buttons);
    }

    State state() {
        List<Boolean> active = actions.all().stream()
                .map(action -> action.active().getAsBoolean())
                .toList();
        return new State(motion.roll(), motion.pitch(), active);
    }

    void tilt(int roll, int pitch) {
        motion.tilt(roll, pitch);
    }

    void press(String name) {
        actions.all().stream()
                .filter(action -> action.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal(400, "The simulated board has no action \"" + name + "\"."))
                .perform()
                .run();
    }

    private static String heading(SimulatorActions.Group group) {
        return group.name().charAt(0) + SimulatorActions.name(group).substring(1);
    }
}
