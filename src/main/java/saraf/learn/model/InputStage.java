package saraf.learn.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.fixed.SampleRate;
import saraf.signal.convert.Channels;
import saraf.signal.convert.Resampler;
import saraf.signal.convert.UnitConverter;

/**
 * Stands in front of a model, and brings samples to its units and, for windows and gestures, to its rate. After each
 * {@link #push} and {@link #end}, call {@link #next} until it says no. Allocates nothing, and serves one thread.
 */
public final class InputStage {
    private final List<String> channels;
    private final UnitConverter converter;
    private final @Nullable Resampler resampler;
    private final long[] converted;
    private boolean fresh;

    /** The rate and the units are those that the samples come in. What cannot be converted is a {@link Mistake}. */
    public InputStage(Pipeline pipeline, SampleRate rate, List<String> units) {
        channels = pipeline.channels();
        converter =
                new UnitConverter(units, new Channels(channels, pipeline.scale().units()));
        Segmentation segmentation = pipeline.segmentation();
        resampler = segmentation.signal() == Signal.INSTANT
                ? null
                : new Resampler(channels.size(), rate, segmentation.rate());
        converted = new long[channels.size()];
    }

    /** The nanoseconds between samples that come on time. */
    public long period() {
        return resampler == null ? 0 : resampler.period();
    }

    /** Takes a sample that came some nanoseconds after the last. */
    public void push(long nanos, long[] sample) {
        if (sample.length != converted.length) {
            throw new Mistake("a sample has " + sample.length + " values: give one for each of " + channels);
        }
        System.arraycopy(sample, 0, converted, 0, converted.length);
        converter.apply(converted);
        fresh = resampler == null;
        if (resampler != null) {
            resampler.push(nanos, converted);
        }
    }

    public void end() {
        if (resampler != null) {
            resampler.end();
        }
    }

    /** Moves to the next sample for the model, or says that more input is needed. */
    public boolean next() {
        boolean was = fresh;
        fresh = false;
        return resampler == null ? was : resampler.next();
    }

    /** The array is this object's own. */
    public long[] sample() {
        return resampler == null ? converted : resampler.sample();
    }

    /** See {@link Resampler#rowOf}. */
    public long rowOf(long sample) {
        return resampler == null ? sample : resampler.rowOf(sample);
    }
}
