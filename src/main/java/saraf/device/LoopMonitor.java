package saraf.device;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import saraf.board.Clock;
import saraf.device.loop.Decision;
import saraf.device.loop.Event;
import saraf.device.loop.LiveClassifier;
import saraf.device.timeline.RecentList;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;
import saraf.fixed.Wide;

/** Follows the loop's events for those who watch: the changes of decision, the real rate and the faults. */
final class LoopMonitor {
    private static final int CHANGES_KEPT = 256;
    private static final int SAMPLES_A_MEASURE = 20;
    private static final int STRAY_MEASURES = 3;

    /** Standard input that comes this many times too fast is a file, whose pace means nothing. */
    private static final int PIPED_FILE = 10;

    private final Consumer<String> log;
    private final FaultLog faults;
    private final Clock clock;
    private final SampleRate nominalRate;
    private final long fastestLiveRate;
    private final long measureNanos;
    private final RecentList<LiveSnapshot.Decision> changes = new RecentList<>(CHANGES_KEPT);

    private LiveSnapshot.@Nullable Decision shown;
    private long rate;
    private long measureStart;
    private long samples;
    private int strayMeasures;
    private boolean warned;
    private boolean warnedOfScale;
    private boolean untouched = true;

    LoopMonitor(Clock clock, SampleRate nominalRate, boolean standardInput, Consumer<String> log) {
        this.log = log;
        faults = new FaultLog(log);
        this.clock = clock;
        this.nominalRate = nominalRate;
        fastestLiveRate = standardInput ? PIPED_FILE * nominalRate.reading() : Long.MAX_VALUE;
        measureNanos = Math.max(2 * Clock.SECOND, nominalRate.nanosOf(SAMPLES_A_MEASURE));
        measureStart = clock.nanos();
    }

    void onEvent(Event event) {
        if (event.kind == Event.Kind.SAMPLE) {
            samples++;
            untouched = false;
            faults.end();
        } else if (event.kind == Event.Kind.FAULT) {
            faults.begin(event.text, clock.nanos());
        } else if (event.kind == Event.Kind.SHOWN) {
            show(event.decision);
        }
    }

    /** Does what depends on the time alone. Where the rate matters, one far from the nominal is warned of, once. */
    void update(boolean rateMatters) {
        long now = clock.nanos();
        if (now - measureStart >= measureNanos) {
            rate = Wide.times(Wide.ratio(samples * Clock.SECOND, now - measureStart), Reading.ONE);
            checkRate(rateMatters && samples > 0 && rate < fastestLiveRate && !faults.faulty());
            samples = 0;
            measureStart = now;
        }
        faults.tell(now);
    }

    /** Says once if the input is unknown for being on another scale than the examples. */
    void checkScale(@Nullable LiveClassifier classifier) {
        String advice = warnedOfScale || classifier == null ? null : classifier.scaleAdvice();
        if (advice != null) {
            warnedOfScale = true;
            log.accept(advice);
        }
    }

    LiveSnapshot.@Nullable Decision shown() {
        return shown;
    }

    /** Whether no sample has come yet. */
    boolean untouched() {
        return untouched;
    }

    long changes() {
        return changes.count();
    }

    RecentList.Since<LiveSnapshot.Decision> since(long count) {
        return changes.since(count);
    }

    long rate() {
        return rate;
    }

    long faults() {
        return faults.count();
    }

    private void show(Decision next) {
        LiveSnapshot.Decision before = shown;
        shown = next.made
                ? new LiveSnapshot.Decision(next.row, next.label(), next.best, next.confidence, next.novelty)
                : null;
        if (shown != null
                && (next.momentary || before == null || !before.label().equals(shown.label()))) {
            changes.add(shown);
        }
    }

    private void checkRate(boolean counts) {
        strayMeasures = counts && !nominalRate.agreesWith(new SampleRate(rate)) ? strayMeasures + 1 : 0;
        if (!warned && strayMeasures == STRAY_MEASURES) {
            warned = true;
            log.accept(
                    "Samples come at " + Reading.format(rate, 1) + " a second, not " + nominalRate
                            + ", so windows and gestures are misread. Set rate to what the sensor gives, and teach again what it has recorded.");
        }
    }
}
