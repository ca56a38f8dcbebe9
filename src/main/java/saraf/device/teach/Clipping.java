package saraf.device.teach;

import java.util.List;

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
    public List<String> advice() {
        return clipped > 0 && clipped >= samples / TOLERATED_ONE_IN
                ? List.of("The sensor was clipping: raise its range in the configuration.")
                : List.of();
    }
}
