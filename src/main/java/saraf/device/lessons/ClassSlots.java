package saraf.device.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import saraf.Limits;
import saraf.Mistake;
import saraf.config.ClassNames;
import saraf.config.Config;

/**
 * The classes' names, each in a numbered slot. The first slots are those of the configuration, and own its buttons and
 * LEDs, so a renamed class keeps its pins. Such a slot whose class was removed has an empty name.
 */
public record ClassSlots(List<String> configured, List<String> names) {
    /** The slot of a class that does not exist. */
    public static final int NONE = -1;

    public static final ClassSlots EMPTY = new ClassSlots(List.of(), List.of());

    public static ClassSlots of(Config config) {
        List<String> names = Stream.concat(
                        config.classes().stream().map(Config.ClassPins::name),
                        TeachingMode.of(config.settings().task()).ownClasses(config).stream())
                .toList();
        return new ClassSlots(names, names);
    }

    public List<String> classes() {
        return names.stream().filter(name -> !name.isEmpty()).toList();
    }

    public int slot(String name) {
        return name.isEmpty() ? NONE : names.indexOf(name);
    }

    /** What a class of the configuration is called now. */
    public String currentName(String name) {
        int slot = names.contains(name) ? NONE : configured.indexOf(name);
        return slot == NONE || names.get(slot).isEmpty() ? name : names.get(slot);
    }

    /** The class that a slot's button teaches: after a removal, the configured one again. */
    public String taughtAt(int slot) {
        return names.get(slot).isEmpty() ? configured.get(slot) : names.get(slot);
    }

    /** With this class too, in its configured slot or else the first free one. */
    public ClassSlots with(String name) {
        if (name.isEmpty() || names.contains(name)) {
            return this;
        }
        int own = configured.indexOf(name);
        int free = own >= 0 && names.get(own).isEmpty() ? own : names.indexOf("");
        return free < 0 || name.equals(ClassNames.NOTHING) ? appended(name) : named(free, name);
    }

    public ClassSlots appended(String name) {
        Limits.check(names.size() + 1, Limits.CLASSES, "classes", "remove one");
        return named(names.size(), name);
    }

    /** The slot of a class that must exist. */
    public int require(String name) {
        if (slot(name) == NONE) {
            throw new Mistake("there is no class '" + name + "': add it, or choose from " + classes());
        }
        return slot(name);
    }

    /** A name that a user typed for a new class. */
    String fresh(String typed) {
        String name = ClassNames.clean(typed);
        if (slot(name) != NONE) {
            throw new Mistake("there is a class '" + name + "' already: choose another name");
        }
        return name;
    }

    /** With a slot, or the one after the last, given a name; an empty name frees it. */
    public ClassSlots named(int slot, String name) {
        List<String> changed = new ArrayList<>(names);
        if (slot == names.size()) {
            changed.add(name);
        } else if (name.isEmpty() && slot >= configured.size()) {
            changed.remove(slot);
        } else {
            changed.set(slot, name);
        }
        return new ClassSlots(configured, List.copyOf(changed));
    }
}
