package saraf.board.pi;

import com.pi4j.plugin.linuxfs.internal.LinuxPwm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.Clock;

/** A servo on hardware PWM: fifty pulses a second, from 0.6 ms at 0 degrees to 2.4 ms at 180. Any thread may call. */
final class PiServo implements Board.Servo {
    private static final long PERIOD_NANOS = 20 * Clock.MILLISECOND;
    private static final long SHORTEST_NANOS = 600 * Clock.MICROSECOND;
    private static final long NANOS_A_DEGREE = 10 * Clock.MICROSECOND;
    private static final long ACCESS_NANOS = 2 * Clock.SECOND;

    private final PwmChannel channel;
    private final Clock clock;
    private final LinuxPwm pwm;
    private boolean closed;

    PiServo(PwmChannel channel, Clock clock) {
        this.channel = channel;
        this.clock = clock;
        Path chip = channel.chip();
        int number = Integer.parseInt(String.valueOf(chip.getFileName()).replace("pwmchip", ""));
        pwm = new LinuxPwm(String.valueOf(chip.getParent()), number, channel.number());
        try {
            if (!pwm.isExported()) {
                Host.requireAccess(chip.resolve("export"), "gpio");
                pwm.export();
            }
            awaitAccess();
            // The kernel takes no other setting while the period is 0, and no period shorter than the pulse.
            if (pwm.getPeriod() > 0) {
                pwm.setDutyCycle(0);
            }
            pwm.setPeriod(PERIOD_NANOS);
            pwm.enable();
        } catch (IOException e) {
            throw refused(e);
        }
    }

    PwmChannel channel() {
        return channel;
    }

    @Override
    public void turn(int degrees) {
        pulse(SHORTEST_NANOS + NANOS_A_DEGREE * Objects.checkIndex(degrees, MOST_DEGREES + 1));
    }

    @Override
    public void release() {
        pulse(0);
    }

    /** Throws nothing, so that the board's other outputs still come to rest. */
    synchronized void close() {
        try {
            if (!closed) {
                closed = true;
                pwm.setDutyCycle(0);
                // Stopping in mid-pulse would cut that pulse short, and jerk the servo.
                clock.sleepUntil(clock.nanos() + PERIOD_NANOS);
                pwm.disable();
            }
        } catch (IOException e) {
            Logger.warn(refused(e).getMessage());
        }
    }

    private synchronized void pulse(long nanos) {
        try {
            if (!closed) {
                pwm.setDutyCycle(nanos);
            }
        } catch (IOException e) {
            throw refused(e);
        }
    }

    /** A new channel's files are root's until udev gives them to the group. */
    private void awaitAccess() {
        List<Path> files = Stream.of("period", "duty_cycle", "enable")
                .map(name -> Path.of(pwm.getPwmPath(), name))
                .toList();
        long end = clock.nanos() + ACCESS_NANOS;
        while (!files.stream().allMatch(Files::isWritable) && clock.nanos() < end) {
            clock.sleepUntil(clock.nanos() + PERIOD_NANOS);
        }
        files.forEach(file -> Host.requireAccess(file, "gpio"));
    }

    private Mistake refused(IOException e) {
        return new Mistake(
                "The kernel refused a servo's setting in " + pwm.getPwmPath() + " (" + e.getMessage()
                        + "). Stop any other program that uses PWM.",
                e);
    }
}
