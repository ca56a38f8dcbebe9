package saraf.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.Allocation;
import saraf.board.Board;
import saraf.board.SenseHat;
import saraf.board.SenseHat.Key;

/** The Sense HAT against stand-ins: a file for the framebuffer, and a pipe for the input device. */
@Timeout(60)
class PiSenseHatTest {
    @TempDir
    Path root;

    private Pipe events;
    private Path opened;

    @BeforeEach
    void fitAHatAfterAScreenAndAKeyboard() throws IOException {
        events = Pipe.open();
        write("sys/class/graphics/fb0/name", "vc4drmfb\n");
        write("sys/class/graphics/fb1/name", "RPi-Sense FB\n");
        write("sys/class/input/event0/device/name", "USB Keyboard\n");
        write("sys/class/input/event3/device/name", "Raspberry Pi Sense HAT Joystick\n");
        write("dev/fb1", "");
        write("dev/input/event3", "");
    }

    @Test
    void drawsInRgb565AndGoesDarkForGoodWhenClosed() throws IOException {
        PiSenseHat hat = open("aarch64");
        int[] pixels = new int[SenseHat.PIXELS];
        pixels[0] = 0xFF0000;
        pixels[1] = 0x00FF00;
        pixels[63] = 0x0804FF;
        hat.show(pixels);
        assertThat(HexFormat.of().formatHex(Files.readAllBytes(root.resolve("dev/fb1"))))
                .isEqualTo("00f8e007" + "0000".repeat(61) + "3f08");

        hat.close();
        hat.show(pixels);
        assertThat(root.resolve("dev/fb1")).hasBinaryContent(new byte[128]);
    }

    @ParameterizedTest
    @CsvSource({
        "aarch64, 28, MIDDLE",
        "arm, 28, MIDDLE",
        "arm, 103, UP",
        "aarch64, 0x13A, MIDDLE",
        "aarch64, 0x223, RIGHT"
    })
    void aKeyIsLowFromItsPressToItsRelease(String processor, int code, Key key) throws IOException {
        PiSenseHat hat = open(processor);
        assertThat(opened).isEqualTo(root.resolve("dev/input/event3"));
        send(processor, 1, code, 1);
        send(processor, 1, code, 2);
        send(processor, 4, code, 0);
        send(processor, 1, 105, 1);
        await(hat.key(Key.LEFT), false);
        assertThat(Stream.of(Key.values()).filter(each -> !hat.key(each).high()))
                .containsExactlyInAnyOrder(key, Key.LEFT);
        assertThat(Allocation.bytes(10_000, hat.key(key)::high)).isZero();

        send(processor, 1, code, 0);
        await(hat.key(key), true);
        events.sink().close();
        await(hat.key(Key.LEFT), true);
    }

    @Test
    void saysWhatToDoWithoutAHatOrAccessToIt() throws IOException {
        Files.delete(root.resolve("dev/input/event3"));
        assertThatThrownBy(() -> open("arm")).hasMessageContaining("usermod -aG input");
        write("sys/class/graphics/fb1/name", "simple\n");
        assertThatThrownBy(() -> open("arm")).hasMessageContaining("dtoverlay=rpi-sense");
    }

    private PiSenseHat open(String processor) {
        return PiSenseHat.open(new Host(root, processor), device -> {
            opened = device;
            return events.source();
        });
    }

    private void send(String processor, int type, int code, int value) throws IOException {
        ByteBuffer event =
                ByteBuffer.allocate(processor.equals("arm") ? 16 : 24).order(ByteOrder.nativeOrder());
        event.position(event.capacity() - 8)
                .putShort((short) type)
                .putShort((short) code)
                .putInt(value);
        events.sink().write(event.flip());
    }

    private static void await(Board.Input key, boolean high) {
        while (key.high() != high) {
            assertThat(Thread.interrupted()).as("the key never changed").isFalse();
            Thread.yield();
        }
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }
}
