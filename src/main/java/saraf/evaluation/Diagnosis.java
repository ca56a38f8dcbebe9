package saraf.evaluation;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.learn.Model;
import saraf.learn.model.Signal;
import saraf.learn.model.Task;

/** Gathers what explains a model's mistakes from an {@link Evaluation}'s verdicts, in bounded memory. */
public final class Diagnosis implements Consumer<Verdict> {
    private static final List<String> SENSITIVITIES = List.of("0", "0.5", "0.75", "1", "1.25", "1.5", "2", "3");
    private static final int ROWS_SHOWN = 8;
    private static final int RECORDINGS_SHOWN = 3;
    private static final int TYPICAL_AMONG = 101;

    // Weighing the channels decides on each sampled example once for each channel.
    private static final int ROW_DECISIONS = 40_000;
    private static final int RECORDING_DECISIONS = 1_200;
    private static final int FEWEST_SAMPLED = 50;

    /** Examples of one class that were taken for another, and a few of them. */
    public record Mixup(String label, int truth, int best, int count, List<Verdict> some) {}

    /**
     * What a sensitivity would flag as unknown, or as an anomaly.
     *
     * @param value Q16.16
     * @param flagged how many of each {@link Kind}
     */
    public record Sensitivity(int value, int[] flagged) {}

    /** To an anomaly detector, normal examples are {@code RIGHT} and faults are {@code UNTAUGHT}. */
    public enum Kind {
        RIGHT,
        WRONG,
        UNTAUGHT
    }

    private record Pair(String label, int truth, int best) {}

    private final Model model;
    private final boolean rows;
    private final List<Sensitivity> sensitivities;
    private final int[] totals = new int[Kind.values().length];
    private final Map<Pair, Reservoir<Verdict>> mistakes = new LinkedHashMap<>();
    private final List<Reservoir<Verdict>> recognised;
    private final Reservoir<Verdict> sampled;

    public Diagnosis(Model model) {
        this.model = model;
        rows = model.signal() == Signal.INSTANT;
        // At a sensitivity of 0 every novelty is 0, so nothing can be told of other values.
        sensitivities = IntStream.concat(
                        SENSITIVITIES.stream().mapToInt(value -> Fixed.fromReading(Reading.parse(value))),
                        IntStream.of(ownSensitivity()))
                .filter(value -> ownSensitivity() > 0)
                .distinct()
                .sorted()
                .mapToObj(value -> new Sensitivity(value, new int[totals.length]))
                .toList();
        recognised = model.labels().stream()
                .map(label -> new Reservoir<Verdict>(TYPICAL_AMONG))
                .toList();
        int decisions = rows ? ROW_DECISIONS : RECORDING_DECISIONS;
        sampled = new Reservoir<>(
                Math.max(FEWEST_SAMPLED, decisions / model.channels().size()));
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // the counts never leave this program
    public void accept(Verdict verdict) {
        int kind = kind(verdict).ordinal();
        totals[kind]++;
        for (Sensitivity other : sensitivities) {
            // Novelty is proportional to the sensitivity.
            other.flagged[kind] += (long) verdict.novelty() * other.value > (long) Fixed.ONE * ownSensitivity() ? 1 : 0;
        }
        if (verdict.isRight()) {
            recognised.get(verdict.truth()).add(verdict);
        } else {
            mistakes.computeIfAbsent(
                            new Pair(verdict.label(), verdict.truth(), verdict.best()),
                            pair -> new Reservoir<>(rows ? ROWS_SHOWN : RECORDINGS_SHOWN))
                    .add(verdict);
        }
        if (verdict.truth() != Verdict.UNTAUGHT) {
            sampled.add(verdict);
        }
    }

    private Kind kind(Verdict verdict) {
        if (model.task() == Task.ANOMALY) {
            return verdict.truth() == 0 ? Kind.RIGHT : Kind.UNTAUGHT;
        }
        return verdict.truth() == Verdict.UNTAUGHT ? Kind.UNTAUGHT : verdict.isRight() ? Kind.RIGHT : Kind.WRONG;
    }

    /** Q16.16. */
    public int ownSensitivity() {
        return model.pipeline().novelty().sensitivity();
    }

    /** From the least up; empty for a model that calls nothing unknown. */
    public List<Sensitivity> sensitivities() {
        return sensitivities;
    }

    /** How many there are of each {@link Kind}. */
    public int[] totals() {
        return totals.clone();
    }

    /** The commonest first. */
    public List<Mixup> mixups() {
        Comparator<Verdict> byPlace = Comparator.comparing(
                        (Verdict verdict) -> verdict.first().file())
                .thenComparingLong(verdict -> verdict.first().line());
        return mistakes.entrySet().stream()
                .map(each -> new Mixup(
                        each.getKey().label,
                        each.getKey().truth,
                        each.getKey().best,
                        each.getValue().seen(),
                        each.getValue().items().stream().sorted(byPlace).toList()))
                .sorted(Comparator.comparingInt(Mixup::count).reversed())
                .toList();
    }

    /** Of a class's examples that came out right, one with the median novelty. */
    public Optional<Verdict> typical(int label) {
        List<Verdict> right =
                label == Verdict.UNTAUGHT ? List.of() : recognised.get(label).items();
        return right.stream()
                .sorted(Comparator.comparingInt(Verdict::novelty))
                .skip(right.size() / 2)
                .findFirst();
    }

    /** Each channel's median over a class's rows that came out right; empty if none did. */
    public long[] medians(int label) {
        List<Verdict> right =
                label == Verdict.UNTAUGHT ? List.of() : recognised.get(label).items();
        return IntStream.range(0, right.isEmpty() ? 0 : model.channels().size())
                .mapToLong(channel -> right.stream()
                        .mapToLong(verdict -> verdict.first().readings()[channel])
                        .sorted()
                        .toArray()[right.size() / 2])
                .toArray();
    }

    /** The accuracy that is lost without each channel, as Q16.16. This decides on the sampled examples again. */
    public int[] importances() {
        return new ChannelImportance(model, sampled.items()).losses();
    }

    /** How many examples {@link #importances} rests on. */
    public int sampled() {
        return sampled.items().size();
    }
}
