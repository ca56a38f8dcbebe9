package saraf.device.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.Words;
import saraf.config.Config;
import saraf.fixed.SampleRate;
import saraf.learn.Model;
import saraf.learn.Settings;

/**
 * All that a device must not lose. It is a value, so to undo is to go back to an earlier one.
 *
 * @param slowest the rate that some lessons were resampled from, if that is below the device's; otherwise unknown
 * @param imported a model from elsewhere. It decides until the lessons change and can take its place
 * @param map clusters as they settled. Training on the lessons would find them again, but number them differently
 */
public record TaughtState(
        ClassSlots classes,
        List<Lesson> lessons,
        SampleRate slowest,
        Settings settings,
        @Nullable Model imported,
        @Nullable Model map) {

    public static TaughtState blank(Config config, InputSpec spec) {
        Settings settings =
                config.settings().with("signal", spec.kind().signal().toString());
        return new TaughtState(ClassSlots.of(config), List.of(), SampleRate.UNKNOWN, settings, null, null);
    }

    public boolean isEmpty() {
        return lessons.isEmpty() && imported == null;
    }

    /** The model, where the state brings its own. Otherwise it is trained from the lessons. */
    public @Nullable Model ownModel() {
        return imported != null ? imported : map;
    }

    /** Whether both lead to the same model. It is quick, and so may say no where they do. */
    @SuppressWarnings("ReferenceEquality") // What has not changed is shared.
    public boolean trainsAs(TaughtState other) {
        return lessons == other.lessons && settings == other.settings && ownModel() == other.ownModel();
    }

    /** The classes that only the imported model knows, and that training on the lessons would lose. */
    public List<String> withoutLessons() {
        if (imported == null || !TeachingMode.of(imported.task()).hasClasses()) {
            return List.of();
        }
        Set<String> taught = lessons.stream().map(Lesson::label).collect(Collectors.toSet());
        return imported.labels().stream()
                .filter(label -> !taught.contains(label))
                .toList();
    }

    public TaughtState cleared() {
        return new TaughtState(classes, List.of(), SampleRate.UNKNOWN, settings, null, null);
    }

    /** With more lessons, and their classes. Those that it has may be thinned to make room. */
    public TaughtState with(List<Lesson> added, ExampleBudget budget) {
        List<Lesson> all = new ArrayList<>(lessons);
        all.addAll(added);
        return retaught(including(added.stream().map(Lesson::label).toList()), budget.fit(all), settings);
    }

    public TaughtState with(ClassSlots others) {
        return new TaughtState(others, lessons, slowest, settings, imported, map);
    }

    public TaughtState with(Settings others) {
        return retaught(classes, lessons, others);
    }

    public TaughtState withSlowest(SampleRate rate) {
        return new TaughtState(classes, lessons, rate, settings, imported, map);
    }

    public TaughtState withImported(Model model) {
        boolean named = TeachingMode.of(model.task()).hasClasses();
        return new TaughtState(named ? including(model.labels()) : classes, lessons, slowest, settings, model, null);
    }

    public TaughtState withMap(Model settled) {
        return new TaughtState(classes, lessons, slowest, settings, null, settled);
    }

    public TaughtState withClass(String typed) {
        return with(classes.with(classes.fresh(typed)));
    }

    public Lesson lesson(int id) {
        return lessons.stream()
                .filter(lesson -> lesson.id() == id)
                .findFirst()
                .orElseThrow(() -> new Mistake("there is no lesson " + id + " any more"));
    }

    public TaughtState without(Lesson unwanted) {
        return retaught(
                classes,
                lessons.stream().filter(lesson -> lesson.id() != unwanted.id()).toList(),
                settings);
    }

    public TaughtState renamed(String name, String typed) {
        String newName = classes.fresh(typed);
        List<Lesson> changed = lessons.stream()
                .map(lesson -> lesson.label().equals(name) ? lesson.withLabel(newName) : lesson)
                .toList();
        return withName(name, newName, changed);
    }

    public TaughtState removed(String name) {
        return withName(
                name,
                "",
                lessons.stream().filter(lesson -> !lesson.label().equals(name)).toList());
    }

    private TaughtState withName(String name, String newName, List<Lesson> changed) {
        if (imported != null
                && imported.labels().contains(name)
                && !withoutLessons().isEmpty()) {
            throw new Mistake("'" + name + "' is part of a model that came without its examples: upload those, teach "
                    + Words.list(withoutLessons()) + ", or forget everything first");
        }
        ClassSlots named = classes.named(classes.require(name), newName);
        return changed.equals(lessons) ? with(named) : retaught(named, changed, settings);
    }

    /** An imported model stays only while it has classes without lessons, both before this change and after. */
    private TaughtState retaught(ClassSlots newClasses, List<Lesson> newLessons, Settings newSettings) {
        SampleRate rate = newLessons.isEmpty() ? SampleRate.UNKNOWN : slowest;
        TaughtState kept = new TaughtState(newClasses, newLessons, rate, newSettings, imported, null);
        boolean needed = !withoutLessons().isEmpty() && !kept.withoutLessons().isEmpty();
        return needed ? kept : new TaughtState(newClasses, newLessons, rate, newSettings, null, null);
    }

    private ClassSlots including(List<String> names) {
        ClassSlots all = classes;
        for (String name : names) {
            all = all.with(name);
        }
        return all;
    }
}
