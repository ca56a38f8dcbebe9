package saraf.wiring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import saraf.config.Action;
import saraf.config.Config;
import saraf.toml.Section;

/** Something that is wired to the header. LEDs and switches have one lead, and their other side goes to ground. */
record Part(Kind kind, String name, List<Lead> leads) {
    /** About 4 mA through a red, yellow or green LED, which keeps a dozen of them within what the header can give. */
    static final String RESISTOR = "330 Ω";

    enum Kind {
        MODULE,
        SWITCH,
        LED
    }

    record Lead(Pin pin, String terminal) {}

    /** All that a configuration wires: sensors, what actions work, buttons and LEDs. A Sense HAT has its sensors on it. */
    static List<Part> of(Config config) {
        List<Part> parts = new ArrayList<>();
        Config.Controls controls = config.controls();
        if (!controls.senseHat()) {
            config.sensorTables().forEach(sensor -> addSensor(sensor, parts));
        }
        addActions(config.actions(), parts);
        config.classes().forEach(named -> add(parts, Kind.SWITCH, named.name() + " button", named.button()));
        add(parts, Kind.SWITCH, "next button", controls.nextButton());
        add(parts, Kind.SWITCH, "learn button", controls.learnButton());
        add(parts, Kind.SWITCH, "forget button", controls.forgetButton());
        config.classes().forEach(named -> add(parts, Kind.LED, named.name() + " LED", named.led()));
        add(parts, Kind.LED, "unknown LED", controls.unknownLed());
        add(parts, Kind.LED, "status LED", controls.statusLed());
        return parts;
    }

    private static void addActions(List<Action> actions, List<Part> parts) {
        Set<Integer> drawn = new HashSet<>();
        for (Action action : actions) {
            if (action.pin() != null && drawn.add(action.pin().number())) {
                Lead signal = new Lead(Pin.gpio(action.pin().number()), "IN");
                parts.add(module("module for " + action.name(), Pin.POWER, signal));
            }
            if (action.turn() != null && drawn.add(action.turn().pin())) {
                parts.add(module(
                        "servo", Pin.FIVE_VOLTS, new Lead(Pin.gpio(action.turn().pin()), "signal")));
            }
        }
    }

    private static void addSensor(Section sensor, List<Part> parts) {
        Object type = sensor.value("type");
        if (sensor.value("pins") instanceof List<?> pins) {
            for (int i = 0; i < pins.size(); i++) {
                int pin = ((Number) pins.get(i)).intValue();
                Object name = sensor.value("channels") instanceof List<?> names ? names.get(i) : "pin" + pin;
                if ("down".equals(sensor.value("pull"))) {
                    // An input that is pulled down is driven by a detector, such as an HC-SR501.
                    parts.add(module(name + " detector", Pin.FIVE_VOLTS, new Lead(Pin.gpio(pin), "OUT")));
                } else {
                    add(parts, Kind.SWITCH, name + " switch", pin);
                }
            }
        } else if (!"stream".equals(type) && !"microphone".equals(type)) {
            if (sensor.value("bus") instanceof Long bus && bus != 1) {
                throw new IllegalArgumentException("only the pins of I2C bus 1 are known");
            }
            String chip =
                    "registers".equals(type) ? "I2C chip" : type.toString().toUpperCase(Locale.ROOT);
            String address = sensor.value("address") instanceof Long at ? " at 0x%02X".formatted(at) : "";
            parts.add(module(chip + address, Pin.POWER, new Lead(Pin.gpio(2), "SDA"), new Lead(Pin.gpio(3), "SCL")));
        }
    }

    private static Part module(String name, Pin supply, Lead... signals) {
        List<Lead> leads = new ArrayList<>(List.of(new Lead(supply, "VCC"), new Lead(Pin.GROUND, "GND")));
        leads.addAll(List.of(signals));
        return new Part(Kind.MODULE, name, leads);
    }

    private static void add(List<Part> parts, Kind kind, String name, int bcm) {
        if (bcm != Config.NO_PIN) {
            String terminal = kind == Kind.LED
                    ? RESISTOR + ", then the long leg; the short leg to ground"
                    : "one side; the other to ground";
            parts.add(new Part(kind, name, List.of(new Lead(Pin.gpio(bcm), terminal))));
        }
    }
}
