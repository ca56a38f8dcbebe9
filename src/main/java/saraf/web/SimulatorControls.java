package saraf.web;

import java.util.List;
import saraf.board.simulated.Motion;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.SimulatedSenseHat;
import saraf.board.simulated.SimulatorActions;
import saraf.config.Config;
import saraf.web.http.Refusal;

/** The page's buttons for a simulated board. */
final class SimulatorControls {
    /** The buttons, in named groups, and whether there is a sensor to tilt. */
    record Controls(boolean tilts, List<Action> actions) {}

    record Action(String group, String name) {}

    /**
     * The board's angles in degrees, and for each action whether it is in force.
     *
     * @param matrix the colours of a Sense HAT's LEDs as 0xRRGGBB, row by row; none without one
     */
    record State(double roll, double pitch, List<Boolean> active, int[] matrix, String servos) {}

    private final SimulatedBoard board;
    private final Motion motion;
    private final SimulatorActions actions;

    SimulatorControls(SimulatedBoard board, Config config) {
        this.board = board;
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
        SimulatedSenseHat hat = board.fittedHat();
        return new State(
                motion.roll(), motion.pitch(), active, hat == null ? new int[0] : hat.pixels(), board.servos());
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
