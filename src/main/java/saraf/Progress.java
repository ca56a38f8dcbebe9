package saraf;

/** Told how far training has come. It may be called from several threads, but by one at a time. */
@FunctionalInterface
public interface Progress {
    Progress NONE = percent -> {};

    void reached(int percent);

    /** The progress of a stage that covers part of the whole. */
    default Progress stage(int from, int to) {
        return percent -> reached(from + (to - from) * percent / 100);
    }
}
