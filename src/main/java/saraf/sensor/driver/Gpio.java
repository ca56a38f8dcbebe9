package saraf.sensor.driver;

import java.util.List;
import saraf.board.Board;
import saraf.fixed.Reading;
import saraf.toml.Section;

/** Switches, motion detectors and other digital inputs: 1 for a high pin and 0 for a low one, unless inverted. */
public final class Gpio implements Sensor {
    private final List<Integer> pins;
    private final List<String> channels;
    private final Board.Pull pull;
    private final boolean invert;
    private Board.Input[] inputs = {};

    public Gpio(Section table) {
        table.require("pins", "[23, 24]");
        pins = table.list("pins").stream()
                .map(pin -> table.asInteger("pins", pin, 0, Board.LAST_PIN))
                .toList();
        if (pins.isEmpty() || pins.stream().distinct().count() < pins.size()) {
            throw table.mistake("pins", "pins must list one or more BCM numbers, each once");
        }
        channels = table.names("channels", pins.stream().map(pin -> "pin" + pin).toList());
        if (channels.size() != pins.size()) {
            throw table.mistake("channels", "channels needs a name for each of the " + pins.size() + " pins");
        }
        pull = table.constant("pull", Board.Pull.UP);
        invert = table.flag("invert", false);
    }

    public List<Integer> pins() {
        return pins;
    }

    @Override
    public List<String> channels() {
        return channels;
    }

    @Override
    public void open(Board board) {
        inputs = pins.stream().map(pin -> board.input(pin, pull)).toArray(Board.Input[]::new);
    }

    @Override
    public ReadResult read(long[] sample, int at) {
        for (int i = 0; i < inputs.length; i++) {
            sample[at + i] = inputs[i].high() != invert ? Reading.ONE : 0;
        }
        return ReadResult.DATA;
    }
}
