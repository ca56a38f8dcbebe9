package saraf.data;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;
import saraf.learn.model.Signal;

/** The rows of some files, one at a time and in constant memory. The first file names the channels for the rest. */
public final class Rows implements Closeable {
    final ReadOptions options;

    private final Notes notes;
    private final Iterator<DataFile> rest;
    private final boolean severalFiles;
    private final List<String> channels;
    private final List<String> targets;
    private final boolean[] vanished;
    private DataFile file;
    private InputStream in;
    private Table table;
    private long rate;
    private @Nullable String rateProblem;
    private long row;
    private long firstRow;
    private boolean starts;
    private boolean anyRow;
    private boolean anyLabel;

    private Rows(List<DataFile> files, InputStream first, ReadOptions options, Notes notes) throws IOException {
        this.options = options;
        this.notes = notes;
        severalFiles = files.size() > 1;
        rest = files.iterator();
        file = rest.next();
        in = first;
        rate = options.rate;
        try {
            table = new Table(file.path().toString(), in, options.channels, options, notes);
        } catch (IOException | RuntimeException failure) {
            first.close();
            throw failure;
        }
        channels = names(table.columns.channels, options.channels);
        targets = names(table.columns.targets, options.targets);
        vanished = new boolean[table.values.length];
        adoptRate();
    }

    /** Opens files, and the tables in folders. */
    public static Rows open(List<Path> paths, ReadOptions options) throws IOException {
        Notes notes = new Notes();
        List<DataFile> files = DataFile.list(paths, options, notes);
        if (files.isEmpty()) {
            throw new Mistake("there is no data: name a file or a folder");
        }
        return new Rows(files, files.get(0).open(), options, notes);
    }

    /** Reads a stream, which may be a live one. The {@code name} is for messages, and gives no label. */
    public static Rows open(InputStream in, String name, ReadOptions options) throws IOException {
        return new Rows(List.of(new DataFile(Path.of(name), "")), in, options, new Notes());
    }

    /** Channels keep a model's spelling if there is a model, and otherwise the file's. */
    private List<String> names(List<Column> found, List<String> asked) {
        return options.deciding && !asked.isEmpty()
                ? asked
                : found.stream().map(column -> column.name).toList();
    }

    /** Moves to the next row, or says that there is none. */
    public boolean next() throws IOException {
        while (!table.next()) {
            closeTable();
            if (!rest.hasNext()) {
                return false;
            }
            file = rest.next();
            in = file.open();
            table = new Table(file.path().toString(), in, channels, options, notes);
            adoptRate();
        }
        Boundary boundary = table.boundary();
        row = boundary == Boundary.RECORDING ? 0 : row + 1;
        if (boundary == Boundary.RECORDING && labelledByFile()) {
            notes.add("There is no label column, so each file's name is its class; --label names a column instead.");
        }
        starts = switch (options.signal) {
            case INSTANT -> boundary == Boundary.RECORDING;
            case WINDOW -> boundary != Boundary.NONE;
            case GESTURE, AUTO -> boundary.compareTo(Boundary.PAUSE) >= 0 || table.label.changed();
        };
        firstRow = starts ? row : firstRow;
        checkRate();
        anyRow = true;
        anyLabel = anyLabel || label() != null;
        return true;
    }

    /** Once all are read, refuses data that had no sound row, or no label where one is needed. */
    public void requireSome() {
        if (!anyRow) {
            throw new Mistake("no row is left to use. " + String.join(" ", notes()));
        }
        if (options.needsLabels() && !anyLabel) {
            throw new Mistake("the data has no label column: add one, or name it with --label");
        }
    }

    public List<String> channels() {
        return channels;
    }

    public List<String> targets() {
        return targets;
    }

    /** The row's readings: the channels, then the targets. The array is overwritten by the next row. */
    public long[] values() {
        return table.values;
    }

    /** The row's class, or null if it has none. */
    public @Nullable String label() {
        String label = labelledByFile() ? file.label() : table.label.name();
        return label.isEmpty() ? null : label;
    }

    /** The row's entry in the recording column; or else its file's name if there are several, or nothing. */
    public String recording() {
        return severalFiles && !hasRecordingColumn() ? file.recording() : table.recording.name();
    }

    public boolean hasRecordingColumn() {
        return table.columns.recording != null;
    }

    /** The row's entry in the lesson column, or nothing. */
    public String lesson() {
        return table.lesson.name();
    }

    /** Whether this row starts an unbroken stretch, so that no window or gesture may reach back before it. */
    public boolean starts() {
        return starts;
    }

    /** Where the current stretch starts within its recording, counted from 0. */
    public long firstRow() {
        return firstRow;
    }

    /** Samples a second as a reading, or 0 where that is not known. It is known before the first row. */
    public long rate() {
        return rate;
    }

    /** Sentences on what was left out, skipped or assumed so far. */
    public List<String> notes() {
        return notes.toList();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    Boundary boundary() {
        return table.boundary();
    }

    boolean hasLessonColumn() {
        return table.columns.lesson != null;
    }

    private boolean labelledByFile() {
        return table.columns.label == null && options.needsLabels();
    }

    /** Whether a column has had a value too small to tell from zero. */
    boolean vanished(int column) {
        return vanished[column];
    }

    /** Refuses rows whose rate changes, which windows and gestures would misread. */
    void requireOneRate() {
        if (rateProblem != null) {
            throw new Mistake(rateProblem + ": use data of one rate, or give --rate if the times are wrong");
        }
    }

    private void adoptRate() {
        TimeColumn clock = table.clock;
        if (clock == null || options.rate > 0) {
            return;
        }
        if (rate == 0 && clock.rate() > 0) {
            rate = clock.rate();
            if (clock.isGuessed()) {
                notes.add("'" + clock.column.name + "' has no unit; took it to mean " + Reading.format(rate, 3)
                        + " samples a second. --rate gives another.");
            }
        }
        compareRate(clock.rate());
    }

    private void checkRate() {
        if (table.clock != null && options.rate == 0) {
            compareRate(table.clock.strayRate());
        }
        if (options.signal == Signal.WINDOW || options.signal == Signal.GESTURE) {
            requireOneRate();
        }
    }

    private void compareRate(long other) {
        if (rateProblem == null && !new SampleRate(rate).agreesWith(new SampleRate(other))) {
            rateProblem = table.file + " has rows at " + Reading.format(other, 2) + " samples a second, after rows at "
                    + Reading.format(rate, 2);
        }
    }

    private void closeTable() throws IOException {
        in.close();
        for (int i = 0; i < vanished.length; i++) {
            vanished[i] |= table.vanished[i];
        }
        checkRate();
    }
}
