package saraf.board.simulated;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.I2cBus;
import saraf.board.simulated.chips.SimulatedChip;

/**
 * A board with buttons to press, LEDs to look at and chips to move about. Any thread may call. The same calls at the
 * same times of a {@link VirtualClock} give the same readings.
 */
public final class SimulatedBoard implements Board {
    private static final int RELEASED = -1;
    private static final int FAST_MODE_HERTZ = 400_000;

    private record Socket(int bus, int address, SimulatedChip chip) {}

    private final Clock clock;
    private final Motion motion;
    private final Surroundings surroundings;
    private final List<Socket> sockets = new ArrayList<>();
    private final boolean[] claimed = new boolean[LAST_PIN + 1];
    private final boolean[] pressed = new boolean[LAST_PIN + 1];
    private final boolean[] lit = new boolean[LAST_PIN + 1];
    private final boolean[] restingLevels = new boolean[LAST_PIN + 1];
    private final int[] angles = new int[LAST_PIN + 1];
    private final long seed;
    private @Nullable SimulatedSenseHat hat;
    private final Set<Integer> servoPins = new TreeSet<>();
    private @Nullable SimulatedSounds sounds;
    private boolean realMicrophone;
    private boolean connected = true;
    private int glitches;

    public SimulatedBoard(Clock clock) {
        this(clock, 1);
    }

    public SimulatedBoard(Clock clock, long seed) {
        this.clock = clock;
        this.seed = seed;
        motion = new Motion(clock, new Random(seed));
        surroundings = new Surroundings(clock, new Random(~seed));
        Arrays.fill(angles, RELEASED);
    }

    public Motion motion() {
        return motion;
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    /** Puts a chip on a bus. Its type is named as in a configuration; {@code registers} gets a LIS3DH. */
    public synchronized void attach(String type, int bus, int address) {
        SimulatedChip chip = SimulatedChip.of(type, motion, surroundings, clock);
        chip.powerOn();
        sockets.add(new Socket(bus, address, chip));
    }

    /** Leaves a device's microphone the computer's own, while all else is simulated. Call before it opens. */
    public synchronized void keepRealMicrophone() {
        realMicrophone = true;
    }

    /** Fits a microphone, and gives what it hears; nothing if the real one is kept. */
    public synchronized @Nullable SimulatedSounds attachMicrophone() {
        sounds = realMicrophone ? null : new SimulatedSounds(clock, new Random(-seed), this::connected);
        return sounds;
    }

    /** What the microphone hears, if one is fitted. */
    public synchronized @Nullable SimulatedSounds sounds() {
        return sounds;
    }

    /** What its chips respond to. */
    synchronized List<SimulatedChip.Sense> senses() {
        return sockets.stream().map(socket -> socket.chip().sense()).toList();
    }

    /** The Sense HAT, if a device has asked for one. */
    public synchronized @Nullable SimulatedSenseHat fittedHat() {
        return hat;
    }

    /** Closes or opens the switch on an input. A closed switch takes the pin to the level opposite its pull. */
    public synchronized void press(int pin, boolean down) {
        pressed[pin] = down;
    }

    public synchronized boolean pressed(int pin) {
        return pressed[pin];
    }

    /** Whether an output is high. */
    public synchronized boolean lit(int pin) {
        return lit[pin];
    }

    /** The degrees that a servo is held at, or -1 while it is released. */
    public synchronized int angle(int pin) {
        return angles[pin];
    }

    /** Where each servo points, in words; empty if there is none. */
    public synchronized String servos() {
        return servoPins.stream()
                .map(pin -> "Servo on pin " + pin + ": " + (angles[pin] == RELEASED ? "limp" : angles[pin] + "°"))
                .collect(Collectors.joining("; "));
    }

    /** Pulls the chips' cable out, or puts it back. They lose their set-up with their power. */
    public synchronized void connect(boolean now) {
        if (now && !connected) {
            brownOut();
        }
        connected = now;
    }

    public synchronized boolean connected() {
        return connected;
    }

    /** Dips the supply: the chips go on answering, but have forgotten their set-up. */
    public synchronized void brownOut() {
        for (int i = 0; i < sockets.size(); i++) {
            sockets.get(i).chip().powerOn();
        }
    }

    /** Makes the next few transfers fail, as interference does. */
    public synchronized void glitch(int transfers) {
        glitches = transfers;
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public Input input(int pin, Pull pull) {
        claim(pin);
        return () -> pressed(pin) != (pull == Pull.UP);
    }

    @Override
    public synchronized Output output(int pin, boolean restsHigh) {
        claim(pin);
        restingLevels[pin] = restsHigh;
        lit[pin] = restsHigh;
        return high -> light(pin, high);
    }

    @Override
    public synchronized Servo servo(int pin) {
        claim(pin);
        servoPins.add(pin);
        return new Servo() {
            @Override
            public void turn(int degrees) {
                hold(pin, Objects.checkIndex(degrees, MOST_DEGREES + 1));
            }

            @Override
            public void release() {
                hold(pin, RELEASED);
            }
        };
    }

    @Override
    public synchronized SimulatedSenseHat senseHat() {
        if (hat == null) {
            hat = new SimulatedSenseHat(clock);
        }
        return hat;
    }

    @Override
    public I2cBus i2c(int bus) {
        return (address, out, outLength, in, inLength) -> transfer(bus, address, out, outLength, in, inLength);
    }

    @Override
    public int i2cHertz(int bus) {
        return FAST_MODE_HERTZ;
    }

    @Override
    public synchronized void close() {
        if (hat != null) {
            hat.close();
        }
        for (int pin = 0; pin <= LAST_PIN; pin++) {
            lit[pin] = restingLevels[pin];
            angles[pin] = RELEASED;
            claimed[pin] = false;
        }
    }

    private synchronized void claim(int pin) {
        if (claimed[pin]) {
            throw new IllegalStateException("Pin " + pin + " is claimed already");
        }
        claimed[pin] = true;
    }

    private synchronized void light(int pin, boolean high) {
        lit[pin] = claimed[pin] ? high : restingLevels[pin];
    }

    private synchronized void hold(int pin, int degrees) {
        angles[pin] = claimed[pin] ? degrees : RELEASED;
    }

    private synchronized boolean transfer(int bus, int address, byte[] out, int outLength, byte[] in, int inLength) {
        if (glitches > 0) {
            glitches--;
            return false;
        }
        for (int i = 0; connected && i < sockets.size(); i++) {
            Socket socket = sockets.get(i);
            if (socket.bus() == bus && socket.address() == address) {
                return (outLength == 0 || socket.chip().write(out, outLength))
                        && (inLength == 0 || socket.chip().read(in, inLength));
            }
        }
        return false;
    }
}
