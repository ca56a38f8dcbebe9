package saraf.learn.model;

import saraf.Limits;
import saraf.fixed.Packer;
import saraf.fixed.SampleRate;
import saraf.fixed.Unpacker;

/**
 * How a stream is cut into the things that are decided on.
 *
 * @param window samples in a window, or in a usual gesture's recording; 1 for single rows
 * @param whole whether, in a file, each recording is one example
 */
public record Segmentation(Signal signal, SampleRate rate, int window, int hop, boolean whole) {
    public static Segmentation rows(SampleRate rate) {
        return new Segmentation(Signal.INSTANT, rate, 1, 1, false);
    }

    /** What one example is called. */
    public String noun() {
        return signal == Signal.INSTANT ? "row" : signal == Signal.GESTURE ? "gesture" : whole ? "recording" : "window";
    }

    void write(Packer out) {
        out.put(signal).putLong(rate.reading()).put(window).put(hop).put(whole);
    }

    static Segmentation read(Unpacker in) {
        Segmentation segmentation = new Segmentation(
                in.constant(Signal.class),
                new SampleRate(in.longNumber()),
                in.number(1, Limits.WINDOW),
                in.number(1, Limits.WINDOW),
                in.flag());
        in.require(segmentation.rate.reading() >= 0 && segmentation.signal != Signal.AUTO);
        return segmentation;
    }
}
