package saraf.device.action;

import java.time.Instant;

/**
 * An action that has fired.
 *
 * @param label the class that set it off; empty for unknown
 */
public record Firing(String name, String label, Instant time) {}
