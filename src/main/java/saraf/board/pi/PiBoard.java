package saraf.board.pi;

import com.pi4j.boardinfo.datareader.BoardCodeReader;
import com.pi4j.boardinfo.definition.BoardModel;
import com.pi4j.boardinfo.util.BoardInfoHelper;
import com.pi4j.library.gpiod.internal.GpioDContext;
import com.pi4j.library.gpiod.internal.GpioDException;
import com.pi4j.library.gpiod.internal.GpioLine;
import com.pi4j.library.gpiod.internal.LineRequestFlag;
import com.pi4j.library.linuxfs.LinuxFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.I2cBus;
import saraf.board.SenseHat;

/**
 * A Raspberry Pi. Nothing is loaded until a pin or a bus is opened, so a device that uses neither runs anywhere.
 *
 * <p>Pins are the lines under Pi4J's gpiod provider. Its {@code DigitalInput} and {@code DigitalOutput} allocate on
 * each use, and each input keeps a thread awake.
 */
public final class PiBoard implements Board {
    private static final String CONSUMER = "saraf";
    private static final long EVIOCGRAB = 0x40044590;

    private final Host host = new Host();
    private final Map<Integer, PiBus> buses = new HashMap<>();
    private final Map<GpioLine, Boolean> restingLevels = new HashMap<>();
    private final List<PiServo> servos = new ArrayList<>();
    private @Nullable GpioDContext gpio;
    private @Nullable PiSenseHat hat;
    private boolean closed;

    @Override
    public Clock clock() {
        return Clock.REAL;
    }

    @Override
    public synchronized Input input(int pin, Pull pull) {
        LineRequestFlag bias =
                switch (pull) {
                    case UP -> LineRequestFlag.BIAS_PULL_UP;
                    case DOWN -> LineRequestFlag.BIAS_PULL_DOWN;
                    case NONE -> LineRequestFlag.BIAS_DISABLE;
                };
        GpioLine line = claim(pin, free -> free.requestInputFlags(CONSUMER, bias.getVal()));
        // The first call of a native method allocates, so it is made here and not in the loop.
        read(line, pull);
        return () -> read(line, pull);
    }

    @Override
    public synchronized Output output(int pin, boolean restsHigh) {
        // The kernel sets the level before it turns the pin into an output.
        GpioLine line = claim(pin, free -> free.requestOutput(CONSUMER, restsHigh ? 1 : 0));
        restingLevels.put(line, restsHigh);
        write(line, restsHigh);
        return high -> write(line, high);
    }

    @Override
    public synchronized Servo servo(int pin) {
        PwmChannel channel = PwmChannel.of(host, pin);
        if (servos.stream().anyMatch(servo -> servo.channel().equals(channel))) {
            throw new Mistake("Before the Pi 5, pins 12 and 18 share one PWM channel, and so do 13 and 19."
                    + " Put one servo on 18 and the other on 19.");
        }
        PiServo servo = new PiServo(channel, Clock.REAL);
        servos.add(servo);
        return servo;
    }

    @Override
    public synchronized SenseHat senseHat() {
        if (hat == null) {
            hat = PiSenseHat.open(host, this::openAlone);
        }
        return hat;
    }

    @Override
    public synchronized I2cBus i2c(int bus) {
        return buses.computeIfAbsent(bus, this::openBus);
    }

    @Override
    public int i2cHertz(int bus) {
        return host.i2cHertz(bus);
    }

    @Override
    public int idleI2cHertz(int bus) {
        return host.idleI2cHertz(bus);
    }

    @Override
    public synchronized void close() {
        restingLevels.forEach(this::write);
        servos.forEach(PiServo::close);
        closed = true;
        if (gpio != null) {
            gpio.close();
        }
        try {
            if (hat != null) {
                hat.close();
            }
            for (PiBus bus : buses.values()) {
                bus.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // Closing frees the lines' native memory, and a shutdown hook may close while the loop is in mid-tick.
    private synchronized boolean read(GpioLine line, Pull pull) {
        return closed ? pull == Pull.UP : line.getValue() == 1;
    }

    private synchronized void write(GpioLine line, boolean high) {
        if (!closed) {
            line.setValue(high ? 1 : 0);
        }
    }

    private GpioLine claim(int pin, Consumer<GpioLine> request) {
        if (gpio == null) {
            gpio = openGpio();
        }
        GpioLine line = gpio.getOrOpenLine(pin);
        try {
            request.accept(line);
            return line;
        } catch (GpioDException e) {
            String user = line.getConsumer();
            if (CONSUMER.equals(user)) {
                throw new Mistake(
                        "Pin " + pin + " is in use by another Saraf. Stop that one; if it is the service:"
                                + " sudo systemctl stop saraf",
                        e);
            }
            throw new Mistake(
                    "Pin " + pin + " is in use by " + (user == null ? "the kernel" : user) + ". Choose another pin,"
                            + " or stop that program, or turn that interface off with: sudo raspi-config",
                    e);
        }
    }

    private GpioDContext openGpio() {
        host.requireGpio();
        host.model();
        Path folder = host.requireTemporaryFolder();
        try {
            introduce(folder);
            GpioDContext context = new GpioDContext();
            context.initialize();
            return context;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (IllegalStateException e) {
            throw new Mistake("None of /dev/gpiochip* is the Pi's header. In a container, pass them all in.", e);
        } catch (LinkageError e) {
            throw cannotLoad(e);
        }
    }

    /** Pi4J refuses pins on a Pi that is not in its list, yet drives all alike. So it is shown a name that it knows. */
    private static void introduce(Path folder) throws IOException {
        Path model = Files.createTempFile(folder, "saraf", null);
        try {
            Files.writeString(model, BoardModel.MODEL_4_B.getLabel());
            BoardCodeReader.setModelFilePath(model.toString());
            BoardInfoHelper.current();
        } finally {
            Files.delete(model);
        }
    }

    /** Opens an input device for Saraf alone, or else the joystick would also type arrows and Enter at the console. */
    private ReadableByteChannel openAlone(Path device) throws IOException {
        host.requireTemporaryFolder();
        try {
            LinuxFile file = new LinuxFile(device.toString(), "r");
            try {
                file.ioctl(EVIOCGRAB, 1);
            } catch (IOException taken) {
                Logger.warn("Another program may have the joystick to itself. If it does nothing, stop that one.");
            }
            return file.getChannel();
        } catch (LinkageError e) {
            throw cannotLoad(e);
        }
    }

    private PiBus openBus(int bus) {
        Path device = host.requireI2c(bus);
        host.requireTemporaryFolder();
        try {
            return new PiBus(new LinuxFile(device.toString(), "rw"));
        } catch (IOException e) {
            throw new Mistake("Cannot open " + e.getMessage() + ". To find out why, run: saraf doctor", e);
        } catch (LinkageError e) {
            throw cannotLoad(e);
        }
    }

    private static Mistake cannotLoad(LinkageError e) {
        return new Mistake(
                "Pi4J's native libraries do not load here. They need Raspberry Pi OS Bookworm or later, on a Pi 2 or"
                        + " later or a Zero 2 W, and room in the temporary folder.",
                e);
    }
}
