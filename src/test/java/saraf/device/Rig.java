package saraf.device;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import saraf.board.Clock;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Pose;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.config.Config;
import saraf.device.lessons.Lesson;
import saraf.device.loop.DeviceStatus;
import saraf.device.state.StateFolder;
import saraf.store.Disk;

/** A device on a simulated board with a virtual clock, worked as a person would work it. */
final class Rig implements AutoCloseable {
    final VirtualClock clock = new VirtualClock();
    final SimulatedBoard board = new SimulatedBoard(clock);
    final Device device;

    Rig(String toml, Path state) throws IOException {
        this(toml, state, new Disk());
    }

    Rig(String toml, Path state, Disk disk) throws IOException {
        device = Device.open(Config.parse(toml, Path.of("test.toml")), board, new StateFolder(state, disk));
        pass(500);
    }

    static String recipe(String name) {
        try {
            return Files.readString(Path.of("device-config", name + ".toml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void pass(long milliseconds) {
        long end = clock.nanos() + milliseconds * Clock.MILLISECOND;
        while (clock.nanos() < end) {
            device.step();
        }
    }

    void hold(String button, boolean down) {
        board.press(pin(device.config().buttons(), button), down);
    }

    void press(String button, long milliseconds) {
        hold(button, true);
        pass(milliseconds);
        hold(button, false);
        pass(100);
    }

    /** Turns the sensor, and gives the LEDs that are lit once it rests. */
    List<String> show(Pose pose) {
        board.motion().hold(pose);
        pass(800);
        return lit();
    }

    void teach(String button, Pose pose) {
        show(pose);
        press(button, 500);
    }

    /** Makes a gesture, and gives the LEDs that are lit just after it. */
    List<String> perform(Gesture gesture) {
        pass(1200);
        pass(board.motion().perform(gesture) / Clock.MILLISECOND + 700);
        return lit();
    }

    void teach(String button, Gesture gesture, int times) {
        hold(button, true);
        for (int i = 0; i < times; i++) {
            perform(gesture);
        }
        hold(button, false);
        pass(100);
    }

    /** What the lit pins are for, the status LED apart. */
    List<String> lit() {
        return device.config().leds().stream()
                .filter(led -> board.lit(led.pin()) && !led.purpose().equals("status"))
                .map(Config.Part::purpose)
                .toList();
    }

    List<String> lessons() {
        return device.knowledge().lessons().stream().map(Lesson::label).toList();
    }

    List<Integer> examples() {
        return device.knowledge().classes().stream()
                .map(TaughtSnapshot.Taught::examples)
                .toList();
    }

    DeviceStatus status() {
        return device.live().status();
    }

    @Override
    public void close() {
        device.close();
    }

    private static int pin(List<Config.Part> parts, String purpose) {
        return parts.stream()
                .filter(part -> part.purpose().equals(purpose))
                .findFirst()
                .orElseThrow()
                .pin();
    }
}
