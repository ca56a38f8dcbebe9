package saraf.mqtt;

import java.io.IOException;
import java.nio.file.Path;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Pose;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.config.Config;
import saraf.device.Device;

/** A simulated device with two classes and a broker. Its time passes only when the test steps it. */
final class Board implements AutoCloseable {
    static final int FIRST_LED = 17;
    static final int SECOND_LED = 27;

    final SimulatedBoard pins;
    final Device device;
    final Mqtt mqtt;

    Board(Path folder, String name, String signal, String mqttKeys) throws IOException {
        String toml = """
                name = "%s"
                sensors = [{type = "mpu6050", range = 8}]
                learn = {network = "perceptron", signal = "%s"}
                classes = [{name = "first", led = 17}, {name = "second", led = 27}]
                [mqtt]
                %s
                """.formatted(name, signal, mqttKeys);
        Config config = Config.parse(toml, folder.resolve("device.toml"));
        pins = new SimulatedBoard(new VirtualClock(), name.hashCode());
        device = Device.open(config, pins, folder.resolve(name));
        mqtt = Mqtt.open(device, config.mqtt());
    }

    /** Teaches flat as the first class and upright as the second, and is left upright. */
    Board taught() {
        hold(Pose.FLAT);
        teach("first", () -> hold(Pose.FLAT));
        hold(Pose.UPRIGHT);
        teach("second", () -> hold(Pose.UPRIGHT));
        return this;
    }

    void teach(String name, Runnable show) {
        device.teach("test", name);
        show.run();
        device.stop("test");
        pass(100);
    }

    void hold(Pose pose) {
        pins.motion().hold(pose);
        pass(100);
    }

    void perform(Gesture gesture, int times) {
        for (int i = 0; i < times; i++) {
            pass(100);
            pins.motion().perform(gesture);
            pass(300);
        }
    }

    void awaitBroker(String state) throws InterruptedException {
        Eventually.holds(state, () -> device.live().health().broker().contains(state));
    }

    @Override
    public void close() {
        device.close();
        mqtt.close();
    }

    private void pass(int ticks) {
        for (int i = 0; i < ticks; i++) {
            device.step();
        }
    }
}
