package saraf.device;

import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.device.lessons.Lesson;
import saraf.learn.Model;
import saraf.learn.Settings;
import saraf.learn.Training;

/**
 * What a device has been taught.
 *
 * @param training how the model came about; none for a model that was read from a file
 * @param advice the training's, and the device's own, such as that the sensor was clipping
 */
public record TaughtSnapshot(
        List<Taught> classes,
        List<Lesson> lessons,
        Settings settings,
        @Nullable Model model,
        @Nullable Training training,
        List<String> advice,
        boolean canUndo) {

    /** A class, its pins or {@link Config#NO_PIN}, and its number of samples, windows or gestures. */
    public record Taught(String name, int button, int led, int examples) {}
}
