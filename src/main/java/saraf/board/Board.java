package saraf.board;

import java.util.List;

/**
 * Pins and buses, by their Raspberry Pi numbers. Opening one may throw a {@link saraf.Mistake} that says what to do;
 * using what was opened allocates nothing, and is for one thread at a time.
 */
public interface Board extends AutoCloseable {
    /** The 40-pin header carries BCM numbers 0 to 27. */
    int LAST_PIN = 27;

    /** The pins that have hardware PWM. */
    List<Integer> SERVO_PINS = List.of(12, 13, 18, 19);

    /** The resistor that decides an input's level while nothing drives it. */
    enum Pull {
        UP,
        DOWN,
        NONE
    }

    /** A pin that is read. */
    interface Input {
        boolean high();
    }

    /** A pin that is driven. */
    interface Output {
        void set(boolean high);
    }

    /** A hobby servo. Its calls may allocate, wait and throw a {@link saraf.Mistake}, so they are not for the loop. */
    interface Servo {
        int MOST_DEGREES = 180;

        /** Turns to an angle from 0 to {@link #MOST_DEGREES}, and holds it. */
        void turn(int degrees);

        /** Stops the pulses, so that the servo goes limp. */
        void release();
    }

    Clock clock();

    /** Claims a pin, once. */
    Input input(int pin, Pull pull);

    /** Claims a pin, once. It is at its resting level from the first instant, and again after {@link #close}. */
    Output output(int pin, boolean restsHigh);

    /** Claims a pin that rests low. */
    default Output output(int pin) {
        return output(pin, false);
    }

    /** Claims one of the {@link #SERVO_PINS}, once. The servo starts released. */
    Servo servo(int pin);

    /** Opens the Sense HAT's joystick and matrix, or gives the ones that are already open. */
    SenseHat senseHat();

    /** Opens a bus, or gives the one that is already open. */
    I2cBus i2c(int bus);

    /** The speed of a bus. Asking opens nothing. */
    int i2cHertz(int bus);

    /** The speed that a bus may fall to while the board has little to do. */
    default int idleI2cHertz(int bus) {
        return i2cHertz(bus);
    }

    /** Puts outputs at rest, releases servos, darkens the matrix and lets go of all. Closing again does nothing. */
    @Override
    void close();
}
