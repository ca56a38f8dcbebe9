package saraf.web;

import java.util.Arrays;
import java.util.List;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;
import saraf.signal.sound.MelBands;

/** Numbers for the views, whose shapes types.d.ts repeats for the page. They are only drawn, so floats will do. */
final class Floats {
    /** More traces than this cannot be told apart. */
    private static final int TRACES = 16;

    private Floats() {}

    /** How many of a device's channels are drawn. A microphone's make one picture, so they are all sent. */
    static int shown(int channels) {
        return channels == MelBands.COUNT ? channels : Math.min(channels, TRACES);
    }

    static float reading(long reading) {
        return (float) ((double) reading / Reading.ONE);
    }

    /** A Q16.16 number, to three places. */
    static float fixed(int value) {
        return Math.round(1000.0 * value / Fixed.ONE) / 1000f;
    }

    /** The readings from {@code start} of one sample, as far as they are shown. */
    static List<Float> sample(long[] readings, int start, int channels) {
        return Arrays.stream(readings, start, start + shown(channels))
                .mapToObj(Floats::reading)
                .toList();
    }
}
