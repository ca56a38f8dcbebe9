package saraf.board.pi;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.SenseHat;

/** A Sense HAT, through the kernel's framebuffer and input devices. Their numbers vary, so they are found by name. */
final class PiSenseHat implements SenseHat {
    private static final String MATRIX_NAME = "RPi-Sense FB";
    private static final String JOYSTICK_NAME = "Raspberry Pi Sense HAT Joystick";

    /** Opens an input device. */
    interface Opener {
        ReadableByteChannel open(Path device) throws IOException;
    }

    private final Path matrix;
    private final Joystick joystick;
    private boolean closed;

    private PiSenseHat(Path matrix, Joystick joystick) {
        this.matrix = matrix;
        this.joystick = joystick;
    }

    static PiSenseHat open(Host host, Opener opener) {
        int wordBytes = host.requirePi().equals("arm") ? Integer.BYTES : Long.BYTES;
        Path matrix = host.path("dev/" + find(host, "sys/class/graphics", "fb", "name", MATRIX_NAME));
        Path keys = host.path("dev/input/" + find(host, "sys/class/input", "event", "device/name", JOYSTICK_NAME));
        Host.requireAccess(matrix, "video");
        Host.requireAccess(keys, "input");
        try {
            return new PiSenseHat(matrix, new Joystick(opener.open(keys), wordBytes));
        } catch (IOException e) {
            throw new Mistake(
                    "Cannot open the joystick, " + e.getMessage() + ". To find out why, run: saraf doctor", e);
        }
    }

    @Override
    public Board.Input key(Key key) {
        return joystick.key(key);
    }

    @Override
    public synchronized void show(int[] pixels) {
        ByteBuffer frame = ByteBuffer.allocate(PIXELS * Short.BYTES).order(ByteOrder.nativeOrder());
        Arrays.stream(pixels).forEach(colour -> frame.putShort(rgb565(colour)));
        try {
            if (!closed) {
                Files.write(matrix, frame.array(), StandardOpenOption.WRITE);
            }
        } catch (IOException e) {
            throw new Mistake("Cannot draw on " + matrix + ". Reseat the Sense HAT, and start again.", e);
        }
    }

    synchronized void close() throws IOException {
        joystick.close();
        if (Files.exists(matrix)) {
            show(new int[PIXELS]);
        }
        closed = true;
    }

    /** The top five bits of red, six of green and five of blue. */
    private static short rgb565(int colour) {
        return (short) ((colour >> 8 & 0xF800) | (colour >> 5 & 0x07E0) | (colour >> 3 & 0x001F));
    }

    /** The device in a folder of sysfs that has this name in its file. */
    private static String find(Host host, String folder, String prefix, String file, String name) {
        return host.list(folder, prefix).stream()
                .map(device -> String.valueOf(device.getFileName()))
                .filter(device ->
                        host.text(folder + "/" + device + "/" + file).strip().equals(name))
                .findFirst()
                .orElseThrow(() -> new Mistake("The kernel has found no Sense HAT. Fit it with the Pi off. If it is"
                        + " fitted, add dtoverlay=rpi-sense to /boot/firmware/config.txt and reboot."));
    }
}
