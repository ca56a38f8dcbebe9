package saraf.board.pi;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import saraf.Mistake;
import saraf.board.Board;

/**
 * Where the kernel keeps a pin's hardware PWM. Chips are numbered differently from one kernel to the next, and on a
 * Pi 5 one of them drives the fan, so the header's is found by its address.
 *
 * @param chip a folder such as {@code /sys/class/pwm/pwmchip0}
 */
record PwmChannel(Path chip, int number) {
    /** The Pi 5's controller has a channel for each of the four pins. */
    private static final String PI_5_DEVICE = "1f00098000.pwm";

    /** Earlier ones have two channels, at an address whose first digits differ from model to model. */
    private static final String EARLIER_DEVICE = "20c000.pwm";

    private static final int DEVICE_TREE_DEPTH = 8;

    /** Throws a {@link Mistake} that names the overlay, unless one connects this pin. */
    static PwmChannel of(Host host, int pin) {
        host.requirePi();
        if (!Board.SERVO_PINS.contains(pin)) {
            throw new Mistake("Pin " + pin + " has no hardware PWM. Put the servo on pin 12, 13, 18 or 19.");
        }
        try {
            for (Path chip : host.list("sys/class/pwm", "pwmchip")) {
                String device = chip.resolve("device").toRealPath().toString();
                boolean four = device.endsWith(PI_5_DEVICE);
                if ((four || device.endsWith(EARLIER_DEVICE)) && !connectedElsewhere(host, pin)) {
                    return new PwmChannel(chip, four ? Board.SERVO_PINS.indexOf(pin) : pin % 2);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        throw new Mistake("PWM is off on pin " + pin + ", so its servo cannot turn. Add this line to"
                + " /boot/firmware/config.txt and reboot: " + overlay(pin));
    }

    /** Connects the pin and its neighbour, so that the same line serves a second servo. */
    private static String overlay(int pin) {
        return pin < 18 ? "dtoverlay=pwm-2chan,pin=12,func=4,pin2=13,func2=4" : "dtoverlay=pwm-2chan";
    }

    /** With an overlay for other pins, every write would succeed and nothing would move. */
    private static boolean connectedElsewhere(Host host, int pin) throws IOException {
        Path tree = host.path(Host.DEVICE_TREE);
        if (!Files.isDirectory(tree)) {
            return false;
        }
        try (Stream<Path> files = Files.walk(tree, DEVICE_TREE_DEPTH)) {
            Optional<Path> setting =
                    files.filter(file -> file.endsWith("pwm_pins/brcm,pins")).findFirst();
            if (setting.isEmpty()) {
                return false;
            }
            IntBuffer pins = ByteBuffer.wrap(Files.readAllBytes(setting.get())).asIntBuffer();
            return IntStream.range(0, pins.limit()).noneMatch(i -> pins.get(i) == pin);
        }
    }
}
