package saraf.web;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.device.Remote;
import saraf.web.http.Refusal;

/** The timeline and the recent decisions. The timeline is read from files, so pages that ask together share one. */
final class HistoryViews {
    private static final long FRESH_MILLIS = 1_000;
    private static final int MOST_HOURS = 24 * 366;

    /** A decision that can be corrected. Its time is in milliseconds since 1970. */
    record Recent(int id, long time, String label) {}

    private final Remote device;
    private @Nullable TimelineView latest;
    private int latestHours;

    HistoryViews(Remote device) {
        this.device = device;
    }

    synchronized TimelineView timeline(int hours) throws IOException {
        if (hours < 1 || hours > MOST_HOURS) {
            throw new Refusal(400, "The request's hours must be from 1 to " + MOST_HOURS + ".");
        }
        long now = device.now().toEpochMilli();
        if (latest == null || hours != latestHours || Math.abs(now - latest.to()) > FRESH_MILLIS) {
            latest = TimelineView.of(
                    device.timeline(), now - Duration.ofHours(hours).toMillis(), now);
            latestHours = hours;
        }
        return latest;
    }

    List<Recent> recent() {
        return device.episodes().stream()
                .map(episode -> new Recent(episode.id(), episode.time().toEpochMilli(), episode.label()))
                .toList();
    }
}
