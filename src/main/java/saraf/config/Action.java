package saraf.config;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the {@code [[actions]]}: a condition and its effects. Times are in nanoseconds.
 *
 * @param when a class; empty for unknown
 * @param after the class that must have come last, if any
 * @param lasting how long the condition must hold first
 */
public record Action(
        String name,
        String when,
        @Nullable String after,
        long lasting,
        @Nullable Pin pin,
        @Nullable Turn turn,
        @Nullable Run run) {

    /** What firing does to a pin. */
    public enum Mode {
        /** On until the condition ends. */
        FOLLOW,
        TOGGLE,
        PULSE
    }

    /** A pin for a relay or a buzzer. */
    public record Pin(int number, Mode mode, long pulse, boolean activeLow) {}

    /** A servo's pin, and the angle to turn it to. */
    public record Turn(int pin, int degrees) {}

    /** A program with its arguments, the folder that it starts in, and how long it may take. */
    public record Run(List<String> arguments, Path folder, long timeout) {}
}
