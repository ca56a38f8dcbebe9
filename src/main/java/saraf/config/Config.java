package saraf.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.learn.Settings;
import saraf.learn.model.Task;
import saraf.sensor.Sensors;
import saraf.toml.Section;

/**
 * A device's configuration, with every key checked. Pins are BCM numbers, or {@link #NO_PIN}.
 *
 * @param rate samples a second, as a reading
 * @param seconds how long a timed lesson lasts, as a reading
 * @param smoothing the seconds that a decision must last before it is shown, as a reading; negative for the default
 * @param background the class that is seen between things that pass the sensor, each of which gets one decision
 */
public record Config(
        String name,
        long rate,
        List<Section> sensorTables,
        Settings settings,
        long seconds,
        long smoothing,
        @Nullable String background,
        List<ClassPins> classes,
        List<Action> actions,
        Controls controls,
        @Nullable Web web,
        @Nullable Mqtt mqtt) {

    public static final int NO_PIN = -1;

    /** One of the {@code [[classes]]}. */
    public record ClassPins(String name, int button, int led) {}

    /** The buttons and LEDs that belong to no class, and whether a Sense HAT's joystick and matrix join them. */
    public record Controls(
            int statusLed, int unknownLed, int forgetButton, int learnButton, int nextButton, boolean senseHat) {}

    /** Where the page listens. Port 0 takes any free one. */
    public record Web(String listen, int port) {
        public static final Web USUAL = new Web("127.0.0.1", 8080);
    }

    /** The broker, and what the device takes from it. */
    public record Mqtt(
            String broker,
            @Nullable String username,
            @Nullable Path passwordFile,
            @Nullable Path caFile,
            boolean commands,
            boolean discovery) {}

    /** A button or LED that is wired, and what it is for. */
    public record Part(String purpose, int pin) {}

    /** Drivers for the sensors, not yet opened. */
    public Sensors sensors() {
        return new Sensors(sensorTables, rate);
    }

    /** The same, for work that cannot do without one. */
    public Sensors requireSensors() {
        if (sensorTables.isEmpty()) {
            throw new Mistake(
                    "'" + name + "' has no sensor: add a table [[sensors]] with type = \"mpu6050\" or another");
        }
        return sensors();
    }

    public List<Part> leds() {
        List<Part> parts = new ArrayList<>();
        classes.forEach(pins -> parts.add(new Part(pins.name(), pins.led())));
        parts.add(new Part("status", controls.statusLed()));
        parts.add(new Part("unknown", controls.unknownLed()));
        return parts.stream().filter(part -> part.pin() != NO_PIN).toList();
    }

    public List<Part> buttons() {
        List<Part> parts = new ArrayList<>();
        classes.forEach(pins -> parts.add(new Part(pins.name(), pins.button())));
        parts.add(new Part("forget", controls.forgetButton()));
        parts.add(new Part("learn", controls.learnButton()));
        parts.add(new Part("next", controls.nextButton()));
        return parts.stream().filter(part -> part.pin() != NO_PIN).toList();
    }

    /** The pins of the class at this position. A class that was added after the configured ones has none. */
    public ClassPins pinsAt(int place) {
        return place < classes.size() ? classes.get(place) : new ClassPins("", NO_PIN, NO_PIN);
    }

    /** Whether a button or the joystick picks the class to teach. */
    public boolean canPick() {
        return controls.nextButton() != NO_PIN || (controls.senseHat() && settings.task() == Task.CLASSIFY);
    }

    public boolean canTeachByButton() {
        return controls.senseHat()
                || controls.learnButton() != NO_PIN
                || classes.stream().anyMatch(pins -> pins.button() != NO_PIN);
    }

    /** Reads a file. A {@link Mistake} names the line, the cause and the cure. */
    public static Config read(Path file) {
        return ConfigReader.read(file);
    }

    /** Reads the text of a file, whose path serves for messages, relative paths and the default name. */
    public static Config parse(String toml, Path file) {
        return ConfigReader.parse(toml, file);
    }
}
