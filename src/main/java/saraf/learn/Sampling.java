package saraf.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.Words;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.learn.Examples.Recording;
import saraf.signal.Axes;
import saraf.signal.Motion;
import saraf.signal.Scaler;
import saraf.signal.Stretch;

/**
 * Examples made ready to learn from.
 *
 * @param gates for each class, how brisk a live gesture must be to count
 * @param notes what the user should know of examples that were not used
 */
record Sampling(Slicing slicing, Front front, Samples samples, int[] gates, List<String> notes) {
    // Few examples are filled up with variants, to about this many in all.
    private static final int ENOUGH = 1000;
    private static final int FEWEST_VARIANTS = 5;
    private static final int USUAL_VARIANTS = 10;
    private static final int MOST_BETWEEN = 6;
    private static final int MOST_VARIANTS = 24;
    private static final int MOST_STRETCHES = 20_000;
    private static final int RESTING_PERCENT = 12;
    private static final int GATE_PERCENT = 15;

    /** Rows of one recording that make one sample. */
    private record Piece(int start, int length, int group, boolean copy) {}

    static Sampling of(Examples examples, Settings settings) {
        return of(examples, settings, Slicing.of(examples, settings), null, new int[0]);
    }

    /** Readings are standardised, unless a scaler is given. The {@code ignored} channels count for nothing. */
    static Sampling of(Examples examples, Settings settings, Slicing slicing, @Nullable Scaler given, int[] ignored) {
        boolean labelled = settings.task() == Task.CLASSIFY;
        List<String> notes = new ArrayList<>();
        int[] used = IntStream.range(0, examples.rows())
                .filter(row -> !labelled || examples.label(row) != Examples.NONE)
                .toArray();
        if (used.length == 0) {
            throw new Mistake(
                    "no example has a label: add a column named label, name another with --label, or use --task cluster or --task anomaly");
        }
        if (used.length < examples.rows()) {
            notes.add(Words.count(examples.rows() - used.length, "row") + " without a label left out.");
        }
        List<String> constant = IntStream.range(0, examples.channels().size())
                .filter(c -> Arrays.stream(used).allMatch(row -> examples.value(row, c) == examples.value(used[0], c)))
                .mapToObj(c -> "`" + examples.channels().get(c) + "`")
                .toList();
        if (!constant.isEmpty() && given == null && settings.sensitivity() > 0) {
            notes.add(Words.list(constant) + " never changed, so any change there is taken for something new.");
        }
        int[][] classes = labelled
                ? Samples.group(
                        IntStream.range(0, examples.rows()).map(examples::label).toArray(),
                        examples.labels().size())
                : new int[][] {used};
        Scaler scaler = given != null
                ? given
                : Scaler.standard(classes, examples.channels().size(), examples::value);
        if (slicing.signal() == Signal.INSTANT) {
            scaler = scaler.ignoring(ignored);
            Samples samples = samples(examples, labelled, false, scaled(examples, used, 0, scaler), used);
            return new Sampling(slicing, Front.ofRows(scaler), samples, new int[0], notes);
        }
        scaler = scaler.keepingVectors(Axes.find(examples.channels())).ignoring(ignored);
        return ofMotion(examples, settings, slicing, scaler, notes);
    }

    /** The rows given, from column {@code first} on, scaled. */
    static int[][] scaled(Examples examples, int[] used, int first, Scaler scaler) {
        int[][] rows = new int[used.length][scaler.columns()];
        long[] readings = new long[scaler.columns()];
        for (int i = 0; i < used.length; i++) {
            examples.copy(used[i], first, readings);
            scaler.apply(readings, rows[i]);
        }
        return rows;
    }

    private static Sampling ofMotion(
            Examples examples, Settings settings, Slicing slicing, Scaler scaler, List<String> notes) {
        boolean labelled = settings.task() == Task.CLASSIFY;
        boolean gesture = slicing.signal() == Signal.GESTURE;
        List<Recording> runs = labelled || !examples.recordings().isEmpty()
                ? examples.runs()
                : List.of(new Recording("", 0, examples.rows()));
        List<Recording> usable = runs.stream()
                .filter(run -> !labelled || examples.label(run.start()) != Examples.NONE)
                .toList();
        List<Piece> pieces = slicing.whole()
                ? recordings(usable, gesture && settings.task() != Task.CLUSTER)
                : windows(usable, slicing, notes);

        int[][] channels = new int[scaler.columns()][examples.rows()];
        for (int c = 0; c < channels.length; c++) {
            for (int row = 0; row < examples.rows(); row++) {
                channels[c][row] = scaler.apply(c, examples.value(row, c));
            }
        }
        List<Stretch> stretches = pieces.stream()
                .map(p -> new Stretch(channels, p.start, p.length))
                .toList();
        Random random = new Random(settings.seed());
        Motion motion = Motion.fit(stretches, Axes.find(examples.channels()), gesture, labelled, random);
        int[][] rows = new int[pieces.size()][motion.features()];
        Samples samples = samples(
                examples,
                labelled,
                true,
                rows,
                pieces.stream().mapToInt(Piece::start).toArray());
        int[] strengths = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            samples.copies()[i] = pieces.get(i).copy;
            samples.groups()[i] = pieces.get(i).group;
            motion.measure(stretches.get(i), pieces.get(i).copy ? random : null, rows[i]);
            strengths[i] = motion.strength();
        }
        Front front = new Front(scaler, motion, motion.scaler(rows, samples.byClass()));
        Arrays.stream(rows).forEach(front::scale);
        examples.labels().stream()
                .filter(label -> labelled && !samples.names().contains(label))
                .forEach(label -> notes.add("`" + label + "` was not learnt: record it for longer than one window."));
        return new Sampling(slicing, front, samples, gates(samples, strengths), notes);
    }

    /** Samples that take their labels and groups from the rows where they start. */
    private static Samples samples(Examples examples, boolean labelled, boolean motion, int[][] rows, int[] starts) {
        int[] labels = new int[rows.length];
        List<String> names = new ArrayList<>(labelled ? List.of() : List.of("all"));
        int[] renumbered = new int[examples.labels().size()];
        Arrays.fill(renumbered, Examples.NONE);
        for (int i = 0; i < rows.length; i++) {
            int label = examples.label(starts[i]);
            if (labelled && renumbered[label] == Examples.NONE) {
                renumbered[label] = names.size();
                names.add(examples.labels().get(label));
            }
            labels[i] = labelled ? renumbered[label] : 0;
        }
        int[] groups = places(starts, examples.recordings());
        return new Samples(
                rows, labels, groups, places(starts, examples.lessons()), new boolean[rows.length], names, motion);
    }

    /** The run that each of some rows, which are in order, lies in. */
    private static int[] places(int[] rows, List<Recording> runs) {
        int[] places = new int[rows.length];
        int place = 0;
        for (int i = 0; i < rows.length; i++) {
            while (place < runs.size() && runs.get(place).end() <= rows[i]) {
                place++;
            }
            places[i] = place;
        }
        return places;
    }

    private static List<Piece> recordings(List<Recording> runs, boolean varied) {
        // As many gestures as a device keeps must fit its memory with their variants. More come only from files.
        boolean small = runs.size() <= ENOUGH / FEWEST_VARIANTS;
        int wanted = small ? Math.min(MOST_VARIANTS, ENOUGH / runs.size()) : USUAL_VARIANTS;
        int each = varied ? Math.max(1, Math.min(wanted, MOST_STRETCHES / 2 / runs.size())) : 1;
        List<Piece> pieces = new ArrayList<>();
        for (int group = 0; group < runs.size(); group++) {
            for (int k = 0; k < each; k++) {
                pieces.add(new Piece(runs.get(group).start(), runs.get(group).length(), group, k > 0));
            }
        }
        return pieces;
    }

    /** The windows that a decider would see, and where they are few, others between them as copies. */
    private static List<Piece> windows(List<Recording> runs, Slicing slicing, List<String> notes) {
        int window = slicing.window();
        long tooShort = runs.stream().filter(run -> run.length() < window).count();
        if (tooShort == runs.size()) {
            int longest = runs.stream().mapToInt(Recording::length).max().orElse(0);
            throw new Mistake("the window is " + window + " samples and the longest recording has " + longest
                    + ": record for longer, or use a shorter window");
        }
        if (tooShort > 0) {
            notes.add(Words.count(tooShort, "recording") + " shorter than the window left out.");
        }
        long count = runs.stream()
                .mapToLong(run -> Math.max(0, Math.floorDiv(run.length() - window, slicing.hop()) + 1))
                .sum();
        int hop = slicing.hop();
        if (count > MOST_STRETCHES) {
            notes.add("Learnt from a sample of the " + Words.count(count, "window") + ", since more would add little.");
        }
        int each = (int) Math.max(1, Math.min(Math.min(hop, MOST_BETWEEN), ENOUGH / 2 / count));
        List<Piece> pieces = new ArrayList<>();
        for (int group = 0; group < runs.size(); group++) {
            Recording run = runs.get(group);
            int places = run.length() < window ? 0 : (int) (((run.length() - window + 1L) * each - 1) / hop + 1);
            long kept = Math.min(places, ((long) places * MOST_STRETCHES + count - 1) / count);
            for (int k : Random.stratified(places, (int) kept)) {
                pieces.add(new Piece((int) (run.start() + (long) k * hop / each), window, group, k % each != 0));
            }
        }
        return pieces;
    }

    /** A class far gentler than the briskest was taught at rest, and a device at rest must not fire. */
    private static int[] gates(Samples samples, int[] strengths) {
        long[] usual = Arrays.stream(samples.byClass())
                .mapToLong(members ->
                        Arrays.stream(members).map(i -> strengths[i]).sorted().toArray()[members.length / 2])
                .toArray();
        long resting = Arrays.stream(usual).max().orElse(0) * RESTING_PERCENT / 100;
        return Arrays.stream(usual)
                .mapToInt(s -> s < resting ? Fixed.MAX : (int) (s * GATE_PERCENT / 100))
                .toArray();
    }
}
