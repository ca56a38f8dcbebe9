package saraf.cli.demo;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import saraf.board.Clock;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Pose;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.SimulatorActions;
import saraf.board.simulated.VirtualClock;
import saraf.cli.setup.ConfigTemplate;
import saraf.cli.terminal.StatusLines;
import saraf.config.Config;
import saraf.device.Device;
import saraf.device.LiveSnapshot;
import saraf.device.TaughtSnapshot;
import saraf.learn.Training;

/**
 * What {@code saraf demo} shows. It moves a sensor and presses buttons; every LED that it prints is the device's
 * answer.
 */
public final class DemoScript {
    private static final List<Pose> POSES = List.of(Pose.FLAT, Pose.UPRIGHT, Pose.SIDE);
    private static final int TIMES = 5;
    private static final int CAPTION = 28;
    private static final long FRAME_MILLIS = 40;

    private final PrintWriter out;
    private final Path folder;
    private final boolean animated;

    public DemoScript(PrintWriter out, Path folder, boolean animated) {
        this.out = out;
        this.folder = folder;
        this.animated = animated;
    }

    public void play() throws IOException {
        out.println("Saraf on a simulated board. The readings are simulated; the drivers and the learning are real.");
        poses();
        gestures();
        clusters();
        out.println();
        out.println("Try it by hand:   saraf run device-config/tilt.toml --simulate");
        out.println("Or in a browser:  saraf demo --web");
    }

    private void poses() throws IOException {
        try (Scene scene = new Scene("tilt", "1. Teach three poses: hold each one's button for a second")) {
            for (Pose pose : POSES) {
                Config.ClassPins pins = scene.pins(pose);
                scene.board.motion().hold(pose);
                scene.pass(500, 2, "turn it");
                scene.board.press(pins.button(), true);
                scene.pass(1000, 2, "hold the button '" + pins.name() + "'");
                scene.letGo(pins, "samples");
            }
            scene.report("2. Show them again, and one that it was never taught");
            for (Pose pose : List.of(Pose.UPRIGHT, Pose.FLAT, Pose.SIDE, Pose.UPSIDE_DOWN)) {
                scene.board.motion().hold(pose);
                scene.pass(1000, 1, SimulatorActions.name(pose));
                scene.printLeds(SimulatorActions.name(pose));
            }
        }
    }

    private void gestures() throws IOException {
        try (Scene scene = new Scene("gestures", "3. Teach two gestures: hold the button and make each five times")) {
            scene.pass(1000, 8, "keep still");
            for (Gesture gesture : List.of(Gesture.WAVE, Gesture.CIRCLE)) {
                Config.ClassPins pins = scene.pins(gesture);
                scene.board.press(pins.button(), true);
                for (int time = 1; time <= TIMES; time++) {
                    scene.pass(scene.perform(gesture) + 800, 6, pins.name() + ", " + time + " of " + TIMES);
                }
                scene.letGo(pins, "gestures");
            }
            scene.report("4. Make them again, and a movement that it was never taught");
            for (Gesture gesture : List.of(Gesture.CIRCLE, Gesture.WAVE, Gesture.SHAKE)) {
                scene.pass(1000, 4, "keep still");
                scene.pass(scene.perform(gesture) + 700, 2, SimulatorActions.name(gesture));
                scene.printLeds(SimulatorActions.name(gesture));
            }
        }
    }

    private void clusters() throws IOException {
        try (Scene scene = new Scene("clusters", "5. No buttons, no labels: a Kohonen network finds the poses")) {
            int turn = 0;
            do {
                scene.board.motion().hold(POSES.get(turn++ % POSES.size()));
                scene.pass(3400, 12, "turn it this way and that");
            } while (scene.device.live().teaching() != null);
            for (Pose pose : POSES) {
                scene.board.motion().hold(pose);
                scene.pass(1000, 1, SimulatorActions.name(pose));
                scene.printLeds(SimulatorActions.name(pose));
            }
        }
    }

    /** One recipe on its own board. */
    private final class Scene implements AutoCloseable {
        final SimulatedBoard board = new SimulatedBoard(new VirtualClock());
        final Device device;
        private final StatusLines status;

        Scene(String recipe, String heading) throws IOException {
            Config config = Config.parse(ConfigTemplate.named(recipe).text(), Path.of(recipe));
            device = Device.open(config, board, folder.resolve(recipe));
            status = new StatusLines(device, animated);
            heading(heading);
        }

        Config.ClassPins pins(Enum<?> taught) {
            return device.config().classes().stream()
                    .filter(pins -> pins.name().equals(SimulatorActions.name(taught)))
                    .findFirst()
                    .orElseThrow();
        }

        /** Gives the gesture's length in milliseconds. */
        long perform(Gesture gesture) {
            return board.motion().perform(gesture) / Clock.MILLISECOND;
        }

        /** Lets simulated time pass, some times faster than it is shown. */
        void pass(long milliseconds, int speed, String caption) {
            long end = board.clock().nanos() + milliseconds * Clock.MILLISECOND;
            while (board.clock().nanos() < end) {
                long frameEnd = Math.min(end, board.clock().nanos() + speed * FRAME_MILLIS * Clock.MILLISECOND);
                while (board.clock().nanos() < frameEnd) {
                    device.step();
                }
                if (animated) {
                    out.print("\r\033[?7l" + line(caption, leds() + "   " + status.readings()) + "\033[K\033[?7h");
                    out.flush();
                    LockSupport.parkNanos(FRAME_MILLIS * Clock.MILLISECOND);
                }
            }
        }

        void letGo(Config.ClassPins pins, String unit) {
            board.press(pins.button(), false);
            pass(100, 2, "let go");
            for (TaughtSnapshot.Taught taught : device.knowledge().classes()) {
                if (taught.name().equals(pins.name())) {
                    print(line(pins.name(), taught.examples() + " " + unit));
                }
            }
        }

        void printLeds(String caption) {
            print(line(caption, leds()));
        }

        void report(String nextHeading) {
            Training training = device.knowledge().training();
            if (training != null) {
                training.summary().stream().skip(1).forEach(sentence -> print("   " + sentence));
            }
            heading(nextHeading);
        }

        @Override
        public void close() {
            device.close();
        }

        private String leds() {
            List<LiveSnapshot.Light> all = device.live().leds();
            return status.leds(all.stream()
                    .filter(led -> led.role() != LiveSnapshot.Role.STATUS)
                    .toList());
        }

        private void heading(String text) {
            print("");
            print(animated ? "\033[1m" + text + "\033[0m" : text);
        }

        private String line(String caption, String rest) {
            return "   " + caption + " ".repeat(Math.max(1, CAPTION - caption.length())) + rest;
        }

        private void print(String line) {
            out.println(animated ? "\r\033[K" + line : line);
        }
    }
}
