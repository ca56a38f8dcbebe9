package saraf.cli.setup;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.SenseHat;
import saraf.config.Action;
import saraf.config.Config;
import saraf.config.Config.Part;
import saraf.device.loop.Sampler;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;
import saraf.sensor.Sensors;
import saraf.signal.sound.MelBands;

/** Takes the user through a device's wiring. Every step ends by itself, so it needs no keyboard. */
public final class WiringCheck {
    private static final long LED_NANOS = 2 * Clock.SECOND;
    private static final int BUTTON_SECONDS = 10;
    private static final long POLL_NANOS = 20 * Clock.MILLISECOND;
    private static final long LINE_NANOS = 500 * Clock.MILLISECOND;
    private static final int LINES = 8;
    private static final int DECIBELS_A_MARK = 4;
    private static final int GREY = 0x606060;

    /** Long enough for an Arduino to restart, and for a silent port to be reported. */
    private static final long START_NANOS = 5 * Clock.SECOND;

    private final Checklist list;
    private final Board board;
    private final Clock clock;
    private final Config config;
    private final Map<Part, Board.Output> leds = new LinkedHashMap<>();
    private final Map<Part, Board.Input> buttons = new LinkedHashMap<>();

    public WiringCheck(Checklist list, Board board, Config config) {
        this.list = list;
        this.board = board;
        this.config = config;
        clock = board.clock();
    }

    public void run() {
        // Pins come first: if a running device holds them, its chips must be left alone too.
        if (list.check("Configuration", this::claimPins)) {
            leds.forEach(this::light);
            buttons.keySet().forEach(button -> list.check("Button", () -> awaitPress(button)));
            checkActions();
            if (config.controls().senseHat() && list.check("Matrix", this::lightMatrix)) {
                list.check("Joystick", this::awaitJoystick);
            }
            if (!config.sensorTables().isEmpty()) {
                checkSensors();
            }
        }
    }

    private String claimPins() {
        config.leds().forEach(led -> leds.put(led, board.output(led.pin())));
        config.buttons().forEach(button -> buttons.put(button, board.input(button.pin(), Board.Pull.UP)));
        return config.name() + "; LEDs: " + leds.size() + ", buttons: " + buttons.size();
    }

    private void light(Part led, Board.Output pin) {
        pin.set(true);
        list.say("LED", name(led) + " is lit now. If it is dark, turn it round: its long leg goes towards the pin.");
        sleep(LED_NANOS);
        pin.set(false);
    }

    private String awaitPress(Part wanted) {
        // The button before this one may still be held.
        for (long end = clock.nanos() + LED_NANOS; !down().isEmpty() && clock.nanos() < end; ) {
            sleep(POLL_NANOS);
        }
        List<Part> stuck = down();
        if (stuck.contains(wanted)) {
            throw new Mistake(name(wanted) + " is down all the time. A four-legged button joins its legs in pairs:"
                    + " turn it a quarter, or use two legs that are diagonally opposite.");
        }
        list.say("Button", "Press " + name(wanted) + ".");
        for (long end = clock.nanos() + BUTTON_SECONDS * Clock.SECOND; clock.nanos() < end; sleep(POLL_NANOS)) {
            List<Part> pressed =
                    down().stream().filter(button -> !stuck.contains(button)).toList();
            if (pressed.contains(wanted)) {
                return name(wanted) + " works";
            }
            if (!pressed.isEmpty()) {
                throw new Mistake("That was " + name(pressed.get(0)) + ". Swap the two wires, or the two numbers in"
                        + " the configuration.");
            }
        }
        throw new Mistake(name(wanted) + " was not pressed in " + BUTTON_SECONDS + " seconds. It must join that pin to"
                + " ground. BCM numbers are not positions on the header; to see both, run: pinout");
    }

    private List<Part> down() {
        return buttons.entrySet().stream()
                .filter(button -> !button.getValue().high())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A relay or a servo may work something that should not move unasked, so each is only claimed. */
    private void checkActions() {
        Map<Integer, Boolean> restsHigh = new LinkedHashMap<>();
        effects(Action::pin).forEach(pin -> restsHigh.put(pin.number(), pin.activeLow()));
        restsHigh.forEach((pin, high) -> list.check("Action's pin", () -> {
            board.output(pin, high);
            return "BCM " + pin + " rests " + (high ? "high" : "low")
                    + ". If what it works is on now, change active_low.";
        }));
        effects(Action::turn)
                .map(Action.Turn::pin)
                .distinct()
                .forEach(pin -> list.check("Servo", () -> {
                    board.servo(pin);
                    return "BCM " + pin + " has PWM; the servo was not moved";
                }));
    }

    private <T> Stream<T> effects(Function<Action, @Nullable T> effect) {
        return config.actions().stream().flatMap(action -> Stream.ofNullable(effect.apply(action)));
    }

    private String lightMatrix() {
        int[] pixels = new int[SenseHat.PIXELS];
        Arrays.fill(pixels, GREY);
        board.senseHat().show(pixels);
        return "all " + SenseHat.PIXELS + " LEDs should be lit now";
    }

    private String awaitJoystick() {
        Board.Input key = board.senseHat().key(SenseHat.Key.MIDDLE);
        list.say("Joystick", "Press the joystick straight in.");
        for (long end = clock.nanos() + BUTTON_SECONDS * Clock.SECOND; clock.nanos() < end; sleep(POLL_NANOS)) {
            if (!key.high()) {
                return "it works";
            }
        }
        throw new Mistake("It was not pressed in " + BUTTON_SECONDS + " seconds. If a Saraf is running, that has the"
                + " joystick: sudo systemctl stop saraf");
    }

    private void checkSensors() {
        try (Sensors sensors = config.sensors()) {
            // By now the board has idled for some seconds, so the bus is as slow as it will be in use.
            if (list.check("Sensors", () -> watch(sensors)) && !sensors.buses().isEmpty()) {
                list.check("Bus timing", () -> sensors.timeBus(board));
            }
        }
    }

    private String watch(Sensors sensors) {
        if (sensors.readsStandardInput()) {
            return "standard input has no wiring to check";
        }
        sensors.open(board);
        SampleRate rate = new SampleRate(config.rate());
        Sampler sampler = new Sampler(sensors, clock, rate);
        Readings readings = new Readings(sensors.channels());
        long patience = START_NANOS + rate.nanosOf(sensors.channels().size() + 2);
        boolean goesOn = true;
        while (goesOn && readings.ready()) {
            goesOn = sampler.await() - readings.shownAt <= patience && sampler.read(readings);
        }
        if (readings.lines == 0) {
            throw new Mistake("No sample came. Check that the stream has a line of numbers for each.");
        }
        return "they answer, and their readings should follow what you do";
    }

    /** Prints a few samples, slowly enough to be read. */
    private final class Readings implements Sampler.Listener {
        private final List<String> channels;
        private long shownAt = clock.nanos();
        private int lines;

        Readings(List<String> channels) {
            this.channels = channels;
        }

        @Override
        public boolean ready() {
            return lines < LINES;
        }

        @Override
        public void sample(long[] readings, boolean clipped) {
            if (lines == 0 || clock.nanos() - shownAt >= LINE_NANOS) {
                list.say("Readings", describe(readings, clipped));
                shownAt = clock.nanos();
                lines++;
            }
        }

        /** A microphone's bands are shown as one level. */
        private String describe(long[] readings, boolean clipped) {
            int sound = Collections.indexOfSubList(channels, MelBands.CHANNELS);
            String cure = sound < 0 ? "raise the range" : "move the microphone away, or lower its level";
            StringJoiner line = new StringJoiner("  ", "", clipped ? "  (clipping: " + cure + ")" : "");
            for (int i = 0; i < readings.length; i++) {
                if (i == sound) {
                    line.add(meter(
                            Arrays.stream(readings, i, i + MelBands.COUNT).max().orElseThrow()));
                } else if (sound < 0 || i < sound || i >= sound + MelBands.COUNT) {
                    line.add(channels.get(i) + " " + Reading.format(readings[i], 3));
                }
            }
            return line.toString();
        }

        private static String meter(long level) {
            int marks = (int) (level / Reading.ONE - MelBands.SILENCE_DB) / DECIBELS_A_MARK;
            return "level " + Reading.format(level, 0) + " dB " + "#".repeat(marks);
        }

        @Override
        public void gap() {}

        @Override
        public void fault(String words) {
            throw new Mistake(words);
        }
    }

    private void sleep(long nanos) {
        clock.sleepUntil(clock.nanos() + nanos);
    }

    private static String name(Part part) {
        return "\"" + part.purpose() + "\" (BCM " + part.pin() + ")";
    }
}
