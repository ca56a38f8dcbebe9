package saraf.signal;

import saraf.fixed.Packer;

/** Which numbers a window or an event is turned into, as plain immutable data. */
public interface Features {
    /** Measures one segment after another. Allocates nothing, and serves one thread. */
    interface Extractor {
        void measure(Segment segment, int[] features);

        /** How strong the event last measured was, where that matters. */
        default int strength() {
            return 0;
        }

        /** How far it moved, where that differs from how briskly. */
        default int size() {
            return strength();
        }

        /** How unlike a class that event was, where the features keep examples to tell by. Above 1 it is unknown. */
        default int novelty(int label) {
            return 0;
        }
    }

    int count();

    /** How many of them novelty detection looks at. They come first. */
    default int summary() {
        return count();
    }

    /** The place after each view's last feature. Ridge regression weighs each view on its own. */
    default int[] viewEnds() {
        return new int[] {count()};
    }

    /** For each feature of the summary, the least change that means anything for a class, after scaling. */
    default int[] floors(Scaler scaler, int[][] examples) {
        return new int[summary()];
    }

    /** What brings the features of some examples to the size that a network takes. */
    Scaler scaler(int[][] examples, int[][] classes);

    Extractor extractor();

    void write(Packer out);
}
