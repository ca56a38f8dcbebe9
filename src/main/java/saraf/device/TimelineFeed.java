package saraf.device;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import saraf.device.lessons.InputSpec;
import saraf.device.loop.Decision;
import saraf.device.loop.Event;
import saraf.device.timeline.Episodes;
import saraf.device.timeline.Timeline;
import saraf.device.timeline.TimelineEntry;

/** Passes the loop's events on to the timeline, and to the recent decisions that can be corrected. */
final class TimelineFeed {
    private final Timeline timeline;
    private final Episodes episodes;

    /** The label last recorded; nothing while there is no decision. */
    private @Nullable String shown;

    TimelineFeed(Timeline timeline, InputSpec spec) {
        this.timeline = timeline;
        episodes = new Episodes(spec);
    }

    Episodes episodes() {
        return episodes;
    }

    void onEvent(Event event) {
        Decision decision = event.decision;
        switch (event.kind) {
            case SAMPLE -> {
                episodes.sample(event.row, event.sample);
                if (decision.made) {
                    episodes.decided(decision.label(), decision.row, decision.rows);
                }
            }
            case GAP -> episodes.gap();
            case FAULT -> {
                episodes.gap();
                timeline.add(TimelineEntry.Kind.FAULT, "", event.text);
            }
            case SHOWN -> show(decision);
            default -> {}
        }
    }

    private void show(Decision decision) {
        String label = decision.made ? decision.label() : null;
        if (label == null && shown != null) {
            timeline.add(TimelineEntry.Kind.UNDECIDED, "", "");
        } else if (label != null && (decision.momentary || !label.equals(shown))) {
            Instant time =
                    timeline.add(decision.known ? TimelineEntry.Kind.DECISION : TimelineEntry.Kind.UNKNOWN, label, "");
            if (decision.momentary) {
                episodes.keep(time, label, decision.row, decision.row + decision.rows);
            } else {
                episodes.stateShown(time);
            }
        }
        shown = label;
    }
}
