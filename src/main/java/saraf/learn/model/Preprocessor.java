package saraf.learn.model;

import org.jspecify.annotations.Nullable;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.signal.Scaler;
import saraf.signal.features.MotionFeatures;

/**
 * The way from readings to the values that are classified.
 *
 * @param motion the features of a window or gesture; null for single rows
 * @param values scales those features; for single rows it is {@code readings} again
 */
public record Preprocessor(Scaler readings, @Nullable MotionFeatures motion, Scaler values) {
    public static Preprocessor ofRows(Scaler readings) {
        return new Preprocessor(readings, null, readings);
    }

    /** Scales motion features in place. */
    public void scale(int[] features) {
        for (int i = 0; i < features.length; i++) {
            features[i] = values.apply(i, features[i]);
        }
    }

    /** Scaled values as they were before: readings, or motion features. */
    public long[] restore(int[] scaled) {
        long[] raw = new long[scaled.length];
        for (int i = 0; i < raw.length; i++) {
            raw[i] = values.restore(i, scaled[i]);
        }
        return raw;
    }

    /** How many of the values novelty looks at. They come first. */
    public int summary() {
        return motion == null ? values.columns() : motion.summary();
    }

    void write(Packer out) {
        readings.write(out);
        out.put(motion != null);
        if (motion != null) {
            motion.write(out);
            values.write(out);
        }
    }

    static Preprocessor read(Unpacker in) {
        Scaler readings = Scaler.read(in);
        return in.flag()
                ? new Preprocessor(readings, MotionFeatures.read(in, readings.columns()), Scaler.read(in))
                : ofRows(readings);
    }
}
