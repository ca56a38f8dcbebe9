package saraf.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import saraf.Progress;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.learn.model.Scorer;
import saraf.learn.train.Candidate;
import saraf.learn.train.Contradictions;
import saraf.learn.train.FeatureSet;
import saraf.learn.train.Hyperparameters;
import saraf.learn.train.NetworkTrainer;
import saraf.learn.train.RidgeTrainer;
import saraf.learn.train.Schedule;
import saraf.signal.Features;

/**
 * Chooses among candidates by threefold cross-validation. Neighbouring samples are near copies, so a fold holds whole
 * lessons where a class has several, or else whole recordings, or else a block of time.
 */
final class CrossValidation {
    /**
     * A candidate, and how it did.
     *
     * @param said how often each lesson's held-out samples were given each class
     * @param lost the lessons that it gets wrong even when it has learnt from them
     * @param trained what it learns from all the samples, if validating it gave that too
     */
    record Result(
            Candidate candidate,
            Confusion confusion,
            int[][] said,
            int lost,
            @Nullable Scorer trained) {
        /** Halfway between counting examples alike and counting classes alike. */
        int error() {
            return Fixed.ONE - (confusion.accuracy() + confusion.balancedAccuracy()) / 2;
        }

        Training.Trial trial() {
            return new Training.Trial(candidate.network(), candidate.toString(), confusion.balancedAccuracy());
        }
    }

    private static final int FOLDS = 3;
    private static final int MOST_SAMPLES = 9000;
    private static final int FEWEST_A_CLASS = 3;

    // A later, more flexible candidate must do clearly better, since it is likelier to have been lucky.
    private static final int CLEARLY_PERCENT = 85;

    // A lesson with less than this share right is lost.
    private static final int LEARNT_PERCENT = 75;

    private final FeatureSet samples;
    private final Hyperparameters settings;
    private final int[] viewEnds;
    private final int[][] lessons;
    private final int[] lessonsOfClass;
    private final Contradictions contradictions;
    private final List<Contradictions.Pair> evident;
    private final boolean holdsOut;
    private final int[] folds;
    private int done;

    CrossValidation(PreparedData data) {
        settings = data.settings.hyperparameters();
        Features features = data.preprocessor.features();
        viewEnds = features == null ? new int[0] : features.viewEnds();
        samples = data.samples.thinned(MOST_SAMPLES);
        holdsOut = samples.originals() >= FEWEST_A_CLASS * samples.classes();
        lessons = samples.byLesson();
        lessonsOfClass = Arrays.stream(samples.byClass())
                .mapToInt(members -> (int) Arrays.stream(members)
                        .map(i -> samples.lessons()[i])
                        .distinct()
                        .count())
                .toArray();
        contradictions = new Contradictions(samples, data.preprocessor.summary());
        evident = contradictions.evident();
        folds = samples.blocks(FOLDS, 2, samples.lessons(), samples.recordings());
        for (Contradictions.Pair pair : evident) {
            holdOutWhole(pair.later(), pair.earlier());
            holdOutWhole(pair.earlier(), pair.later());
        }
    }

    /** If part of a class's only lesson were learnt from, its noise would be enough to tell it from its twin. */
    private void holdOutWhole(int lesson, int twin) {
        int fold = (folds[lessons[twin][0]] + 1) % FOLDS;
        if (lessonsOfClass[samples.labels()[lessons[lesson][0]]] == 1) {
            Arrays.stream(lessons[lesson]).forEach(i -> folds[i] = fold);
        }
    }

    /** Whether there are enough examples to hold some out. If not, candidates are scored on what they learnt from. */
    boolean holdsOut() {
        return holdsOut;
    }

    /** What the folds are made of, as the report says it. */
    String heldOut() {
        long once = Arrays.stream(lessonsOfClass).filter(count -> count == 1).count();
        if (lessons.length == 1) {
            return "blocks";
        }
        return once == 0
                ? "lessons"
                : (once < lessonsOfClass.length ? "lessons and " : "") + "parts of a class's only lesson";
    }

    List<Contradictions.Pair> contradictions(Result result) {
        return contradictions.all(result.said);
    }

    Result choose(List<Candidate> candidates) {
        return best(tryUntilPerfect(candidates, Progress.NONE));
    }

    /** Tries the candidates, or only the first if it makes no mistake. */
    List<Result> tryUntilPerfect(List<Candidate> candidates, Progress progress) {
        if (candidates.get(0).ridge()) {
            return List.of(ridge(progress));
        }
        List<Result> results = new ArrayList<>(tryAll(candidates.subList(0, 1), Progress.NONE));
        if (results.get(0).confusion().correct() < results.get(0).confusion().total()) {
            results.addAll(tryAll(candidates.subList(1, candidates.size()), progress));
        }
        return results;
    }

    /** Ridge regression shares most of its work between the folds and the final fit, so it does them all at once. */
    private Result ridge(Progress progress) {
        RidgeTrainer trainer = new RidgeTrainer(samples, viewEnds, folds, progress);
        Scorer scorer = trainer.scorer();
        IntUnaryOperator learnt = i -> Curves.argmax(scorer.scores(samples.rows()[i]));
        int[] predicted = new int[samples.size()];
        Arrays.setAll(predicted, holdsOut ? trainer::heldOut : learnt);
        return result(Candidate.RIDGE, predicted, scorer);
    }

    /** Each fit has its own random numbers, so running them side by side changes no result. */
    private List<Result> tryAll(List<Candidate> candidates, Progress progress) {
        int[][] predicted = new int[candidates.size()][samples.size()];
        int each = holdsOut ? FOLDS : 1;
        int jobs = candidates.size() * each;
        done = 0;
        // Each worker takes the next job when it is free, since some take a hundred times as long as others.
        AtomicInteger next = new AtomicInteger(jobs);
        IntStream.range(0, jobs).parallel().forEach(turn -> {
            int job = next.decrementAndGet();
            int fold = job % each;
            predict(
                    candidates.get(job / each),
                    i -> each == 1 || folds[i] != fold,
                    i -> each == 1 || folds[i] == fold,
                    predicted[job / each]);
            synchronized (this) {
                progress.reached(100 * ++done / jobs);
            }
        });
        return IntStream.range(0, candidates.size())
                .parallel()
                .mapToObj(k -> result(candidates.get(k), predicted[k], null))
                .toList();
    }

    /** Of those that lose the fewest lessons, the first that comes close to the least error. */
    static Result best(List<Result> results) {
        int fewest = results.stream().mapToInt(Result::lost).min().orElseThrow();
        List<Result> able =
                results.stream().filter(result -> result.lost == fewest).toList();
        int least = able.stream().mapToInt(Result::error).min().orElseThrow();
        return able.stream()
                .filter(result -> result.error() * CLEARLY_PERCENT / 100 <= least)
                .findFirst()
                .orElseThrow();
    }

    private void predict(Candidate candidate, IntPredicate learnt, IntPredicate asked, int[] predicted) {
        int[] wanted = IntStream.range(0, samples.size())
                .filter(i -> !samples.copies()[i] && asked.test(i))
                .toArray();
        if (wanted.length > 0) {
            Scorer scorer = new NetworkTrainer(
                            candidate, samples.only(learnt), settings, Schedule.Effort.TRIAL, Progress.NONE)
                    .classifier();
            Arrays.stream(wanted).forEach(i -> predicted[i] = Curves.argmax(scorer.scores(samples.rows()[i])));
        }
    }

    private Result result(Candidate candidate, int[] predicted, @Nullable Scorer trained) {
        Confusion confusion = new Confusion(samples.names());
        int[][] said = new int[lessons.length][samples.classes()];
        for (int i = 0; i < predicted.length; i++) {
            if (!samples.copies()[i] && (!holdsOut || folds[i] != FeatureSet.NEVER_HELD_OUT)) {
                confusion.add(samples.labels()[i], predicted[i]);
                said[samples.lessons()[i]][predicted[i]]++;
            }
        }
        // Lessons may show different sides of a class, such as too cold and too hot. Every candidate then misses the
        // one that is held out, so what counts is whether it can learn them all together.
        if (trained == null && lost(predicted) > 0) {
            predict(candidate, i -> true, i -> true, predicted);
        }
        return new Result(candidate, confusion, said, lost(predicted), trained);
    }

    private int lost(int[] predicted) {
        int lost = 0;
        for (int lesson = 0; lessons.length > 1 && lesson < lessons.length; lesson++) {
            int index = lesson;
            int[] own = Arrays.stream(lessons[lesson])
                    .filter(i -> !samples.copies()[i])
                    .toArray();
            long right = Arrays.stream(own)
                    .filter(i -> predicted[i] == samples.labels()[i])
                    .count();
            boolean trusted = evident.stream().noneMatch(pair -> pair.has(index));
            lost += trusted && 100 * right < (long) LEARNT_PERCENT * own.length ? 1 : 0;
        }
        return lost;
    }
}
