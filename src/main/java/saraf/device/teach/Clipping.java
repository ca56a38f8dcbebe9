package saraf.device.teach;

import java.util.List;
import saraf.signal.sound.MelBands;

/** Counts the samples that touch the end of a sensor's range. */
public final class Clipping {
    private static final int TOLERATED_ONE_IN = 200;

    private long samples;
    private long clipped;

    public void count(boolean sampleClipped) {
        samples++;
        clipped += sampleClipped ? 1 : 0;
    }

    public long samples() {
        return samples;
    }

    /** What to tell the user, if too many did. */
    public List<String> advice(List<String> channels) {
        String cure = channels.containsAll(MelBands.CHANNELS)
                ? "move the microphone further away, or lower its level."
                : "raise its range in the configuration.";
        return clipped > 0 && clipped >= samples / TOLERATED_ONE_IN
                ? List.of("The sensor was clipping: " + cure)
                : List.of();
    }
}
