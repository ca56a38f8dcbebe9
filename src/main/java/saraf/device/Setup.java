package saraf.device;

import saraf.board.Board;
import saraf.config.Config;
import saraf.device.lessons.InputSpec;
import saraf.device.state.ExamplesFile;
import saraf.device.state.StateFolder;
import saraf.sensor.Sensors;

/**
 * What a device is made from.
 *
 * @param hasButton whether somebody can start a lesson with a real button
 */
record Setup(Config config, InputSpec spec, Board board, Sensors sensors, StateFolder folder, boolean hasButton) {
    ExamplesFile examples() {
        return new ExamplesFile(spec, config.settings());
    }
}
