package saraf.device;

import java.util.List;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.config.Action;
import saraf.config.Config;
import saraf.device.lessons.InputSpec;
import saraf.device.state.ExamplesFile;
import saraf.device.state.StateFolder;
import saraf.sensor.Sensors;

/**
 * What a device is made from.
 *
 * @param replayed whether a table stands in for the sensors
 */
record Setup(Config config, InputSpec spec, Board board, Sensors sensors, StateFolder folder, boolean replayed) {
    /** Whether somebody can start a lesson with a real button. */
    boolean hasButton() {
        return !replayed && config.canTeachByButton();
    }

    /** A replay fires none. */
    List<Action> actions() {
        return replayed ? List.of() : config.actions();
    }

    /** What dates the timeline. A replay's own clock runs far ahead of the real one. */
    Clock calendar() {
        return replayed ? Clock.REAL : board.clock();
    }

    ExamplesFile examples() {
        return new ExamplesFile(spec, config.settings());
    }
}
