package saraf.device;

import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.config.Config;
import saraf.device.lessons.Lesson;
import saraf.learn.Model;
import saraf.learn.Settings;
import saraf.learn.Task;

/**
 * All that a device must not lose. It is a value, so to undo is to go back to an earlier one.
 *
 * @param given a model from elsewhere, which stands in for lessons while there are none
 * @param era rises whenever everything is replaced at once
 */
record Memory(
        Roster roster,
        List<Lesson> lessons,
        Settings settings,
        @Nullable Model given,
        int era) {
    static Memory blank(Config config, Shape shape) {
        Settings settings = config.settings().with("signal", shape.signal().toString());
        return new Memory(Roster.of(config), List.of(), settings, null, 0);
    }

    boolean isEmpty() {
        return lessons.isEmpty() && given == null;
    }

    @SuppressWarnings("ReferenceEquality") // What has not changed is shared, and comparing it would be slow.
    boolean teachesSameAs(Memory other) {
        return lessons == other.lessons && settings == other.settings && given == other.given;
    }

    int values() {
        int values = 0;
        for (Lesson lesson : lessons) {
            values += lesson.values();
        }
        return values;
    }

    Memory inEra(int other) {
        return new Memory(roster, lessons, settings, given, other);
    }

    Memory cleared() {
        return new Memory(roster, List.of(), settings, null, era + 1);
    }

    Memory with(Lesson lesson, Quota quota) {
        int nextEra = given == null ? era : era + 1;
        return new Memory(roster.with(lesson.label()), quota.add(lessons, lesson), settings, null, nextEra);
    }

    Memory with(Roster other) {
        return new Memory(other, lessons, settings, given, era);
    }

    Memory with(Settings other) {
        return new Memory(roster, lessons, other, given, era);
    }

    Memory replacedBy(Model model) {
        Roster all = roster;
        for (String label : model.task() == Task.CLASSIFY ? model.labels() : List.<String>of()) {
            all = all.with(label);
        }
        return new Memory(all, List.of(), settings, model, era + 1);
    }

    Memory replacedBy(Roster classes, List<Lesson> others) {
        return new Memory(classes, others, settings, null, era + 1);
    }

    Memory withoutLesson(int id) {
        List<Lesson> kept = lessons.stream().filter(lesson -> lesson.id() != id).toList();
        if (kept.size() == lessons.size()) {
            throw new Mistake("there is no lesson " + id + " any more");
        }
        return new Memory(roster, kept, settings, given, era);
    }

    Memory renamed(String name, String newName) {
        List<Lesson> changed = lessons.stream()
                .map(lesson -> lesson.label().equals(name) ? lesson.withLabel(newName) : lesson)
                .toList();
        return withClass(name, newName, changed);
    }

    Memory removed(String name) {
        return withClass(
                name,
                "",
                lessons.stream().filter(lesson -> !lesson.label().equals(name)).toList());
    }

    private Memory withClass(String name, String newName, List<Lesson> changed) {
        if (given != null && given.labels().contains(name)) {
            throw new Mistake("'" + name + "' is part of a model that came without its examples: upload those first");
        }
        return new Memory(roster.named(roster.require(name), newName), changed, settings, given, era);
    }
}
