package saraf.web;

import java.util.Arrays;
import java.util.List;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;

/** Numbers for the views, whose shapes types.d.ts repeats for the page. They are only drawn, so floats will do. */
final class Floats {
    /** More traces than this cannot be told apart. */
    static final int CHANNELS = 16;

    private Floats() {}

    static float reading(long reading) {
        return (float) ((double) reading / Reading.ONE);
    }

    /** A Q16.16 number, to three places. */
    static float fixed(int value) {
        return Math.round(1000.0 * value / Fixed.ONE) / 1000f;
    }

    /** The readings from {@code start} of one sample, as far as they are shown. */
    static List<Float> sample(long[] readings, int start, int channels) {
        return Arrays.stream(readings, start, start + Math.min(channels, CHANNELS))
                .mapToObj(Floats::reading)
                .toList();
    }
}
