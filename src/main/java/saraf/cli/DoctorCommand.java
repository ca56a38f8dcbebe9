package saraf.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.pi.Host;
import saraf.board.pi.PiBoard;
import saraf.cli.setup.Checklist;
import saraf.cli.setup.WiringCheck;
import saraf.config.Config;
import saraf.sensor.Sensors;
import saraf.sensor.i2c.BusScan;
import saraf.sensor.stream.SoundCard;
import saraf.signal.sound.MelBands;

/** {@code saraf doctor}. */
@Command(
        name = "doctor",
        description = "Check this computer and list its chips; with a configuration, walk through the wiring too.")
final class DoctorCommand extends Subcommand {

    @Parameters(arity = "0..1", paramLabel = "CONFIG", description = "The device whose wiring to check.")
    private @Nullable Path file;

    @Override
    void run(PrintWriter out) {
        Checklist list = new Checklist(out);
        Config config = file == null ? null : Config.read(file);
        try (Board board = new PiBoard()) {
            list.check("Java", DoctorCommand::java);
            if (config == null) {
                checkHost(list, board, true, List.of(1));
                list.check("Microphones", DoctorCommand::microphones);
            } else {
                Sensors sensors = config.sensors();
                checkHost(list, board, usesPins(config, sensors), sensors.buses());
                if (sensors.channels().containsAll(MelBands.CHANNELS)) {
                    list.check("Microphones", DoctorCommand::microphones);
                }
                if (list.passed()) {
                    new WiringCheck(list, board, config).run();
                }
            }
        }
        list.finish();
    }

    private static String java() {
        String machine = System.getProperty("java.vm.name");
        if (machine.contains("Zero")) {
            throw new Mistake(machine + " only interprets, and is too slow. Install the usual one: sudo apt install"
                    + " default-jre-headless");
        }
        String advice = machine.contains("Client")
                ? "; this Client VM will do for a device, but a 64-bit system trains from files faster"
                : "";
        return Runtime.version() + ", " + System.getProperty("os.arch") + advice;
    }

    private static String microphones() {
        List<String> names = SoundCard.microphones();
        return names.isEmpty() ? "none is free" : String.join("; ", names);
    }

    private static boolean usesPins(Config config, Sensors sensors) {
        return !config.leds().isEmpty()
                || !config.buttons().isEmpty()
                || !sensors.pins().isEmpty()
                || config.actions().stream().anyMatch(action -> action.pin() != null);
    }

    private static void checkHost(Checklist list, Board board, boolean pins, List<Integer> buses) {
        if (!pins && buses.isEmpty()) {
            return;
        }
        Host host = new Host();
        boolean unpacks = list.check(
                "Temporary folder", () -> host.requireTemporaryFolder().toString());
        list.check("Board", () -> pins ? host.model() : host.requirePi());
        if (!host.isPi()) {
            return;
        }
        if (pins) {
            list.check("Pins", () -> host.requireGpio() + " may be used");
        }
        for (int bus : buses) {
            String name = "I2C bus " + bus;
            if (list.check(name, () -> host.requireI2c(bus) + ", " + speed(host, bus)) && unpacks) {
                list.check("Chips", () -> chips(board, bus));
            }
        }
    }

    private static String speed(Host host, int bus) {
        int stated = host.i2cHertz(bus) / 1000;
        int idle = host.idleI2cHertz(bus) / 1000;
        return stated + " kHz" + (idle < stated ? ", and as little as " + idle + " while the Pi idles" : "");
    }

    private static String chips(Board board, int bus) {
        List<String> chips =
                BusScan.of(board.i2c(bus)).stream().map(Object::toString).toList();
        if (chips.isEmpty()) {
            throw new Mistake("No chip answers. If one is connected, check its four wires: 3.3 V, ground, SDA to BCM 2"
                    + " (header pin 3) and SCL to BCM 3 (header pin 5).");
        }
        return String.join("; ", chips);
    }
}
