package saraf.device.lessons;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import saraf.Limits;
import saraf.config.ClassNames;
import saraf.config.Config;
import saraf.learn.Model;
import saraf.learn.Settings;
import saraf.learn.model.Task;

/** How a device is taught, for each {@link Task}. */
public enum TeachingMode {
    /** A button is held for each class. */
    CLASSES(Task.CLASSIFY, "Learning"),

    /** Only what is normal is taught, and each lesson adds to it. */
    ANOMALIES(Task.ANOMALY, "Learning what is normal") {
        @Override
        public String label(String asked) {
            return ClassNames.NORMAL;
        }

        @Override
        public boolean startsAlone(boolean hasButton) {
            return !hasButton;
        }

        @Override
        public boolean teaches(String rowLabel) {
            return rowLabel.equalsIgnoreCase(ClassNames.NORMAL);
        }

        @Override
        List<String> ownClasses(Config config) {
            return Stream.of(ClassNames.NORMAL, ClassNames.ANOMALY)
                    .filter(name -> config.classes().stream()
                            .noneMatch(pins -> pins.name().equals(name)))
                    .toList();
        }
    },

    /** Nothing has a label. The map learns while it decides, and each lesson starts it afresh. */
    CLUSTERS(Task.CLUSTER, "Looking for clusters") {
        @Override
        public String label(String asked) {
            return "";
        }

        @Override
        public boolean startsAlone(boolean hasButton) {
            return true;
        }

        @Override
        public boolean teaches(String rowLabel) {
            return false;
        }

        @Override
        public boolean online() {
            return true;
        }

        @Override
        public int slot(ClassSlots classes, Model model, int label) {
            return label;
        }

        @Override
        List<String> ownClasses(Config config) {
            Settings.Grid grid = config.settings().grid(new Settings.Grid(1, 1));
            return IntStream.range(config.classes().size(), Math.min(Limits.CLASSES, grid.rows() * grid.columns()))
                    .mapToObj(slot -> "cluster-" + (slot + 1))
                    .toList();
        }
    };

    private final Task task;
    private final String activity;

    TeachingMode(Task task, String activity) {
        this.task = task;
        this.activity = activity;
    }

    public static TeachingMode of(Task task) {
        return Stream.of(values()).filter(mode -> mode.task == task).findFirst().orElseThrow();
    }

    public Task task() {
        return task;
    }

    /** What the log calls a lesson that ends by itself. */
    public String activity() {
        return activity;
    }

    /** Whether users name the classes. Where they do not, lessons can run for a set time. */
    public boolean hasClasses() {
        return this == CLASSES;
    }

    /** The label that a lesson gets when somebody asks for this one. */
    public String label(String asked) {
        return asked;
    }

    /** Whether an untaught device begins a lesson unasked. */
    public boolean startsAlone(boolean hasButton) {
        return false;
    }

    /** Whether a replayed row with this label is part of a lesson. */
    public boolean teaches(String rowLabel) {
        return true;
    }

    /** Whether the model learns during the lesson. Its examples alone cannot give that same model again. */
    public boolean online() {
        return false;
    }

    /** The slot whose LED shows one of a model's labels, or {@link ClassSlots#NONE}. */
    public int slot(ClassSlots classes, Model model, int label) {
        return classes.slot(model.labels().get(label));
    }

    /** The classes that the task has besides the configured ones. */
    List<String> ownClasses(Config config) {
        return List.of();
    }
}
