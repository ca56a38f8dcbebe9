package saraf.device;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import saraf.Mistake;
import saraf.config.ClassNames;
import saraf.config.Config;
import saraf.learn.Limits;
import saraf.learn.Settings;
import saraf.learn.Task;

/**
 * The classes' names by place. The first places are those of the configuration, and own its buttons and LEDs; such a
 * place whose class was removed has an empty name.
 */
record Roster(List<String> configured, List<String> names) {

    static Roster of(Config config) {
        List<String> names = new ArrayList<>();
        config.classes().forEach(pins -> names.add(pins.name()));
        if (config.settings().task() == Task.ANOMALY) {
            names.addAll(Stream.of(ClassNames.NORMAL, ClassNames.ANOMALY)
                    .filter(name -> !names.contains(name))
                    .toList());
        }
        if (config.settings().task() == Task.CLUSTER) {
            Settings.Grid grid = config.settings().grid(new Settings.Grid(1, 1));
            while (names.size() < Math.min(Limits.CLASSES, grid.rows() * grid.columns())) {
                names.add("cluster-" + (names.size() + 1));
            }
        }
        return new Roster(List.copyOf(names), List.copyOf(names));
    }

    List<String> classes() {
        return names.stream().filter(name -> !name.isEmpty()).toList();
    }

    /** The class's place, or -1. */
    int place(String name) {
        return name.isEmpty() ? -1 : names.indexOf(name);
    }

    /** The class that a place's button teaches: after a removal, the configured one again. */
    String taughtAt(int place) {
        return names.get(place).isEmpty() ? configured.get(place) : names.get(place);
    }

    /** With this class too, in its configured place or else the first free one. */
    Roster with(String name) {
        if (name.isEmpty() || names.contains(name)) {
            return this;
        }
        int own = configured.indexOf(name);
        int free = own >= 0 && names.get(own).isEmpty() ? own : names.indexOf("");
        return free < 0 ? appended(name) : named(free, name);
    }

    Roster appended(String name) {
        Limits.check(names.size() + 1, Limits.CLASSES, "classes", "remove one");
        return named(names.size(), name);
    }

    /** The place of a class that must exist. */
    int require(String name) {
        if (place(name) < 0) {
            throw new Mistake("there is no class '" + name + "': add it, or choose from " + classes());
        }
        return place(name);
    }

    /** A name that a user typed for a new class. */
    String fresh(String typed) {
        String name = ClassNames.clean(typed);
        if (place(name) >= 0) {
            throw new Mistake("there is a class '" + name + "' already: choose another name");
        }
        return name;
    }

    /** With a place, or the one after the last, given a name; an empty name frees it. */
    Roster named(int place, String name) {
        List<String> changed = new ArrayList<>(names);
        if (place == names.size()) {
            changed.add(name);
        } else if (name.isEmpty() && place >= configured.size()) {
            changed.remove(place);
        } else {
            changed.set(place, name);
        }
        return new Roster(configured, List.copyOf(changed));
    }
}
