package saraf.device.timeline;

import java.time.Instant;
import java.util.List;

/**
 * A recent decision with the readings behind it, so that it can be corrected.
 *
 * @param label the class; empty for unknown
 * @param samples never changed
 */
public record Episode(int id, Instant time, String label, List<long[]> samples) {}
