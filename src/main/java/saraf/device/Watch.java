package saraf.device;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.board.Clock;
import saraf.fixed.Reading;
import saraf.fixed.Wide;

/** Reads the journal for those who watch: the changes of decision, the real rate and the faults. */
final class Watch {
    private static final int CHANGES_KEPT = 256;
    private static final int SAMPLES_A_MEASURE = 20;
    private static final int STRAY_MEASURES = 4;

    private final FaultLog faults = new FaultLog(words -> Logger.warn(words));
    private final Clock clock;
    private final long nominalRate;
    private final long measureNanos;
    private final Deque<LiveSnapshot.Decision> recent = new ArrayDeque<>();
    private LiveSnapshot.@Nullable Decision shown;
    private long changes;

    private long rate;
    private long measureStart;
    private long samples;
    private boolean checksRate;
    private int strayMeasures;

    /** Where the rate matters, a real one that is far from the nominal is warned of, once. */
    Watch(Clock clock, long nominalRate, boolean rateMatters) {
        this.clock = clock;
        this.nominalRate = nominalRate;
        checksRate = rateMatters;
        measureNanos = Math.max(2 * Clock.SECOND, Clock.SECOND * Reading.ONE / nominalRate * SAMPLES_A_MEASURE);
        measureStart = clock.nanos();
    }

    void hear(Journal.Entry entry) {
        if (entry.kind == Journal.Kind.SAMPLE) {
            samples++;
            faults.end();
        } else if (entry.kind == Journal.Kind.FAULT) {
            strayMeasures = 0;
            faults.begin(entry.fault, clock.nanos());
        } else if (entry.kind == Journal.Kind.REST) {
            shown = null;
        }
        Judge judge = entry.judge;
        if (judge != null && entry.changed) {
            show(judge.shown(entry), judge.gestures());
        }
    }

    /** Does what depends on the time alone. */
    void look() {
        long now = clock.nanos();
        if (now - measureStart >= measureNanos) {
            rate = Wide.times(Wide.ratio(samples * Clock.SECOND, now - measureStart), Reading.ONE);
            checkRate();
            samples = 0;
            measureStart = now;
        }
        faults.tell(now);
    }

    LiveSnapshot.@Nullable Decision shown() {
        return shown;
    }

    long changes() {
        return changes;
    }

    Remote.Changes since(long count) {
        long old = recent.size() - Math.min(recent.size(), changes - count);
        return new Remote.Changes(
                changes,
                count >= changes ? List.of() : recent.stream().skip(old).toList());
    }

    long rate() {
        return rate;
    }

    long faults() {
        return faults.count();
    }

    private void show(LiveSnapshot.Decision decision, boolean gesture) {
        if (gesture || shown == null || !shown.label().equals(decision.label())) {
            changes++;
            recent.addLast(decision);
            if (recent.size() > CHANGES_KEPT) {
                recent.removeFirst();
            }
        }
        shown = decision;
    }

    private void checkRate() {
        boolean stray = !faults.faulty() && Math.abs(rate - nominalRate) > nominalRate / 10;
        strayMeasures = stray ? strayMeasures + 1 : 0;
        if (checksRate && strayMeasures == STRAY_MEASURES) {
            checksRate = false;
            Logger.warn(
                    "Samples come at {} a second, not {}, so windows and gestures are misread. Set rate to what the"
                            + " sensor gives, and teach again.",
                    Reading.format(rate, 1),
                    Reading.format(nominalRate));
        }
    }
}
