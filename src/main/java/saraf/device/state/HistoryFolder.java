package saraf.device.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.device.lessons.TaughtState;
import saraf.learn.Model;
import saraf.store.ModelFile;

/**
 * An {@link UndoHistory} as files. Step 12 is {@code 12.csv}, a whole {@code examples.csv}, with {@code 12.saraf} if
 * the state has a model of its own. The index has a line for each step, and {@code >} marks the current one.
 */
public final class HistoryFolder {
    private static final Pattern LINE = Pattern.compile("([ >]) (\\d{1,18}) (.+)", Pattern.DOTALL);
    private static final Pattern STEP_FILE = Pattern.compile("(\\d{1,18})\\.(csv|saraf)");

    private final StateFolder folder;
    private final ExamplesFile examples;
    private final TaughtState blank;
    private final Path index;
    private final Path nextIndex;
    private long lastNumber;

    HistoryFolder(StateFolder folder, ExamplesFile examples, TaughtState blank) {
        this.folder = folder;
        this.examples = examples;
        this.blank = blank;
        index = folder.history().resolve("index.txt");
        nextIndex = folder.history().resolve("index-next.txt");
    }

    /** The history with one more change. */
    public UndoHistory record(UndoHistory history, String change, TaughtState next) {
        return history.with(++lastNumber, change.replaceAll("\\R", " "), next);
    }

    /** The history moved one step back (-1) or forward (1). A step whose file is unusable is passed over. */
    public UndoHistory move(UndoHistory history, int direction) {
        String problem = "there is nothing to " + (direction < 0 ? "undo" : "redo");
        for (int to = history.position() + direction;
                to >= 0 && to < history.steps().size();
                to += direction) {
            try {
                return new UndoHistory(history.steps(), to, read(history.steps().get(to)));
            } catch (Mistake | IOException unusable) {
                problem = "a state in " + folder.history() + " cannot come back: " + unusable.getMessage();
                Logger.warn("Passed over, since {}.", problem);
            }
        }
        throw new Mistake(problem);
    }

    /** The stored steps, with a blank state. Where the index is damaged, the steps' files are taken in order. */
    UndoHistory load() throws IOException {
        List<Long> numbers = List.copyOf(files().values());
        lastNumber = numbers.stream().mapToLong(number -> number).max().orElse(0);
        Path source = interrupted() ? nextIndex : index;
        List<UndoHistory.Step> steps = new ArrayList<>();
        int position = -1;
        String text = Files.exists(source) ? new String(Files.readAllBytes(source), UTF_8) : "";
        for (String line : text.lines().toList()) {
            Matcher parts = LINE.matcher(line);
            if (parts.matches()) {
                position = parts.group(1).equals(">") ? steps.size() : position;
                steps.add(new UndoHistory.Step(Long.parseLong(parts.group(2)), parts.group(3), null));
                lastNumber = Math.max(lastNumber, Long.parseLong(parts.group(2)));
            }
        }
        if (position < 0 && Files.exists(source)) {
            steps = numbers.stream()
                    .distinct()
                    .sorted()
                    .map(number -> new UndoHistory.Step(number, "an earlier change", null))
                    .toList();
            position = steps.size() - 1;
        }
        return new UndoHistory(steps, position, blank);
    }

    /** Whether the last save stopped between {@link #begin} and {@link #end}. */
    boolean interrupted() {
        return Files.exists(nextIndex);
    }

    /** Writes the new steps, and then the index. From then on a restart finds this history. */
    void begin(UndoHistory history) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (UndoHistory.Step step : history.steps()) {
            boolean current = step == history.current();
            TaughtState state = current && !Files.exists(examplesOf(step)) ? history.state() : step.unsaved;
            if (state != null) {
                if (state.ownModel() != null) {
                    folder.write(modelOf(step), ModelFile.bytes(state.ownModel()));
                }
                folder.write(examplesOf(step), out -> examples.write(state, out));
                step.unsaved = null;
            }
            lines.append(current ? "> " : "  ").append(step.number + " " + step.change() + "\n");
        }
        folder.write(nextIndex, lines.toString().getBytes(UTF_8));
    }

    /** Notes that the device's other files now agree with the history, and deletes the steps that it has dropped. */
    void end(UndoHistory history) throws IOException {
        folder.rename(nextIndex, index);
        Set<Long> kept = history.steps().stream().map(step -> step.number).collect(Collectors.toSet());
        for (Map.Entry<Path, Long> file : files().entrySet()) {
            if (!kept.contains(file.getValue())) {
                folder.delete(file.getKey());
            }
        }
    }

    Path examplesOf(UndoHistory.Step step) {
        return folder.history().resolve(step.number + ".csv");
    }

    TaughtState read(UndoHistory.Step step) throws IOException {
        TaughtState unsaved = step.unsaved;
        return unsaved != null ? unsaved : read(examplesOf(step), modelOf(step));
    }

    /** The state in two files, of which the model may be missing. */
    TaughtState read(Path table, Path model) throws IOException {
        byte[] file = StateFolder.readExamples(table);
        TaughtState state = examples.read(file, table.toString(), blank);
        return Files.exists(model) ? withModel(state, new ExamplesTrailer(file), ModelFile.read(model)) : state;
    }

    /** A state with the model that was stored beside it, if training on its lessons would not give that model. */
    TaughtState withModel(TaughtState state, ExamplesTrailer trailer, ModelFile.Contents stored) {
        Model model = stored.model();
        if (state.lessons().isEmpty()) {
            return examples.imported(stored, state);
        }
        if (trailer.intact() && trailer.goesWith(model)) {
            examples.spec().requireFit(model, examples.configured());
            return state.withImported(model);
        }
        return examples.spec().mode().online() && trainedOn(state, model) ? state.withMap(model) : state;
    }

    boolean trainedOn(TaughtState state, Model model) {
        return model.source()
                == examples.spec().examples(state).fingerprint(examples.spec().settings(state));
    }

    private Path modelOf(UndoHistory.Step step) {
        return folder.history().resolve(step.number + ".saraf");
    }

    /** The files of all steps, with their numbers. */
    private Map<Path, Long> files() throws IOException {
        Map<Path, Long> numbers = new HashMap<>();
        if (Files.isDirectory(folder.history())) {
            try (Stream<Path> files = Files.list(folder.history())) {
                files.forEach(file -> {
                    Matcher name = STEP_FILE.matcher(String.valueOf(file.getFileName()));
                    if (name.matches()) {
                        numbers.put(file, Long.parseLong(name.group(1)));
                    }
                });
            }
        }
        return numbers;
    }
}
