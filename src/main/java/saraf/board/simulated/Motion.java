package saraf.board.simulated;

import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static java.lang.Math.toRadians;

import java.util.Arrays;
import java.util.Random;
import saraf.board.Clock;
import saraf.board.simulated.chips.MotionSource;

/** How the simulated motion sensors are held and moved. Any thread may call. */
public final class Motion implements MotionSource {
    /** How long a hand takes to reach a new tilt. */
    public static final long TILT_NANOS = 400 * Clock.MILLISECOND;

    private static final double ACCELERATION_NOISE = 0.004;
    private static final double SPIN_NOISE = 0.06;
    private static final double FIELD_NOISE = 0.003;

    private final Clock clock;
    private final Random random;
    private final double[] push = new double[3];
    private final double[] spin = new double[3];

    private double fromRoll;
    private double fromPitch;
    private double roll;
    private double pitch;
    private long tiltStart;

    private Gesture gesture = Gesture.WAVE;
    private long gestureStart;
    private long gestureNanos;
    private double strength;
    private double haste;
    private double grip;

    private Vibration vibration = Vibration.OFF;

    Motion(Clock clock, Random random) {
        this.clock = clock;
        this.random = random;
    }

    /** Turns to a pose, a degree or two off it, as a hand would. */
    public synchronized void hold(Pose pose) {
        tilt(pose.roll + random.nextGaussian(), pose.pitch + random.nextGaussian());
    }

    /** Turns smoothly to exactly these angles, in degrees. */
    public synchronized void tilt(double newRoll, double newPitch) {
        long now = clock.nanos();
        double done = tilted(now);
        fromRoll += (roll - fromRoll) * done;
        fromPitch += (pitch - fromPitch) * done;
        roll = newRoll;
        pitch = newPitch;
        tiltStart = now;
    }

    /** The roll that the sensor has, or is turning to. */
    public synchronized double roll() {
        return roll;
    }

    public synchronized double pitch() {
        return pitch;
    }

    /** Starts a gesture, never twice alike in speed, strength, rhythm or grip, and gives its length in nanoseconds. */
    public synchronized long perform(Gesture next) {
        gesture = next;
        gestureStart = clock.nanos();
        gestureNanos = (long) (next.seconds * (1 + within(0.2)) * Clock.SECOND);
        strength = 1 + within(0.2);
        haste = within(0.05);
        grip = toRadians(within(10));
        return gestureNanos;
    }

    public synchronized void vibrate(Vibration next) {
        vibration = next;
    }

    public synchronized Vibration vibration() {
        return vibration;
    }

    @Override
    public synchronized void sense(double[] values) {
        long now = clock.nanos();
        for (int axis = 0; axis < 3; axis++) {
            values[ACCELERATION + axis] = ACCELERATION_NOISE * random.nextGaussian();
            values[SPIN + axis] = SPIN_NOISE * random.nextGaussian();
            values[FIELD + axis] = FIELD_NOISE * random.nextGaussian();
        }
        addTilt(now, values);
        if (now - gestureStart < gestureNanos) {
            addGesture((double) (now - gestureStart) / gestureNanos, values);
        }
        addVibration((double) now / Clock.SECOND, values);
    }

    private double tilted(long now) {
        return ease((double) (now - tiltStart) / TILT_NANOS);
    }

    private void addTilt(long now, double[] values) {
        double done = tilted(now);
        double aboutX = toRadians(fromRoll + (roll - fromRoll) * done);
        double aboutY = toRadians(fromPitch + (pitch - fromPitch) * done);
        addTurned(0, 1, aboutX, aboutY, values, ACCELERATION);
        addTurned(0.2, -0.4, aboutX, aboutY, values, FIELD);
        double perSecond = (tilted(now + Clock.MILLISECOND) - done) * 1000;
        values[SPIN] += (roll - fromRoll) * perSecond;
        values[SPIN + 1] += (pitch - fromPitch) * perSecond * cos(aboutX);
        values[SPIN + 2] -= (pitch - fromPitch) * perSecond * sin(aboutX);
    }

    /** Adds a vector that is fixed in the room, as the tilted sensor sees it. */
    private static void addTurned(double north, double up, double aboutX, double aboutY, double[] values, int at) {
        double z = north * sin(aboutY) + up * cos(aboutY);
        values[at] += north * cos(aboutY) - up * sin(aboutY);
        values[at + 1] += z * sin(aboutX);
        values[at + 2] += z * cos(aboutX);
    }

    private void addGesture(double progress, double[] values) {
        Arrays.fill(push, 0);
        Arrays.fill(spin, 0);
        gesture.at(progress + haste * sin(PI * progress), push, spin);
        double size = strength * ease(Math.min(progress, 1 - progress) / 0.15);
        addGripped(push, size, values, ACCELERATION);
        addGripped(spin, size, values, SPIN);
        for (int axis = 0; axis < 3; axis++) {
            values[ACCELERATION + axis] += 0.03 * size * random.nextGaussian();
            values[SPIN + axis] += 4 * size * random.nextGaussian();
        }
    }

    private void addGripped(double[] vector, double size, double[] values, int at) {
        values[at] += size * (vector[0] * cos(grip) - vector[1] * sin(grip));
        values[at + 1] += size * (vector[0] * sin(grip) + vector[1] * cos(grip));
        values[at + 2] += size * vector[2];
    }

    private void addVibration(double seconds, double[] values) {
        // A motor's speed wanders a little.
        double shaft = 2 * PI * vibration.hertz * seconds + 0.6 * sin(1.7 * seconds);
        for (int axis = 0; axis < 3; axis++) {
            double shake = vibration.tone * sin(shaft + axis * PI / 2) / (1 + axis * 0.4)
                    + vibration.overtone * sin(2 * shaft + axis)
                    + vibration.rattle * random.nextGaussian();
            values[ACCELERATION + axis] += shake;
            values[SPIN + axis] += 15 * shake;
        }
    }

    /** Rises smoothly from 0 to 1 as its argument does, and stays there. */
    private static double ease(double progress) {
        return progress >= 1 ? 1 : (1 - cos(PI * progress)) / 2;
    }

    private double within(double size) {
        return size * (2 * random.nextDouble() - 1);
    }
}
