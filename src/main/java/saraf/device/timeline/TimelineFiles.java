package saraf.device.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import saraf.store.Disk;
import saraf.store.SafeFile;

/**
 * A timeline in a state folder: {@code timeline.tsv} grows to half a megabyte, and then takes the place of
 * {@code timeline-older.tsv}. A line is the milliseconds since 1970, the kind, the label and the note, each followed by
 * a tab, so one that a power cut has torn can be told from a whole one.
 */
public final class TimelineFiles {
    private static final int MOST_BYTES = 512 * 1024;
    private static final Pattern LINE = Pattern.compile("(-?\\d{1,15})\t([a-z]+)\t([^\t]*)\t([^\t]*)\t");
    private static final Map<String, TimelineEntry.Kind> KINDS =
            Stream.of(TimelineEntry.Kind.values()).collect(Collectors.toMap(String::valueOf, kind -> kind));

    private final Path newer;
    private final Path older;

    public TimelineFiles(Path folder) {
        newer = folder.resolve("timeline.tsv");
        older = folder.resolve("timeline-older.tsv");
    }

    public boolean exist() {
        return Files.exists(newer) || Files.exists(older);
    }

    /** The stored entries and some later ones, from a time on. A clock that was behind never puts them out of order. */
    public List<TimelineEntry> read(List<TimelineEntry> later, Instant from) throws IOException {
        List<TimelineEntry> entries = new ArrayList<>();
        Instant latest = Instant.MIN;
        for (List<TimelineEntry> part : List.of(read(older), read(newer), later)) {
            for (TimelineEntry entry : part) {
                latest = entry.time().isAfter(latest) ? entry.time() : latest;
                if (!latest.isBefore(from)) {
                    entries.add(entry.at(latest));
                }
            }
        }
        return entries;
    }

    void append(List<TimelineEntry> entries) throws IOException {
        if (Files.exists(newer) && Files.size(newer) > MOST_BYTES) {
            new Disk().rename(newer, older);
        }
        Files.write(newer, bytes(entries), CREATE, APPEND, StandardOpenOption.DSYNC);
    }

    /** Moves the times of the last so many entries. */
    void shift(long count, long milliseconds) throws IOException {
        long left = count;
        for (Path file : List.of(newer, older)) {
            List<TimelineEntry> entries = left > 0 ? read(file) : List.of();
            for (int i = entries.size() - 1; i >= 0 && left > 0; i--, left--) {
                entries.set(i, entries.get(i).at(entries.get(i).time().plusMillis(milliseconds)));
            }
            if (!entries.isEmpty()) {
                SafeFile.write(file, bytes(entries));
            }
        }
    }

    /** Each line starts with the line feed, so a torn one never joins the next. */
    private static byte[] bytes(List<TimelineEntry> entries) {
        StringBuilder text = new StringBuilder();
        for (TimelineEntry entry : entries) {
            text.append('\n')
                    .append(entry.time().toEpochMilli())
                    .append('\t')
                    .append(entry.kind())
                    .append('\t');
            text.append(cell(entry.label()))
                    .append('\t')
                    .append(cell(entry.note()))
                    .append('\t');
        }
        return text.toString().getBytes(UTF_8);
    }

    private static String cell(String text) {
        return text.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
    }

    private static List<TimelineEntry> read(Path file) throws IOException {
        List<TimelineEntry> entries = new ArrayList<>();
        if (Files.exists(file)) {
            new String(Files.readAllBytes(file), UTF_8)
                    .lines()
                    .map(LINE::matcher)
                    .filter(Matcher::matches)
                    .forEach(line -> {
                        TimelineEntry.Kind kind = KINDS.get(line.group(2));
                        if (kind != null) {
                            Instant time = Instant.ofEpochMilli(Long.parseLong(line.group(1)));
                            entries.add(new TimelineEntry(time, kind, line.group(3), line.group(4)));
                        }
                    });
        }
        return entries;
    }
}
