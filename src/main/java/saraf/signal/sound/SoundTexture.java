package saraf.signal.sound;

import java.util.stream.IntStream;
import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.signal.Features;
import saraf.signal.Scaler;

/**
 * The features of a sound that goes on: its mean spectrum, and how that varies. In order, they are the mean spectrum,
 * the peak level, and then logarithms of sizes, which {@link TextureExtractor} describes.
 *
 * @param bands how many of the lowest bands are listened to
 * @param bandwise whether the mean spectrum is given band by band, which shows a new tone, or as cepstral
 *     coefficients, which suit a class whose examples differ in pitch
 */
public record SoundTexture(int bands, boolean bandwise) implements Features {
    static final int VARYING = 9;
    static final int QUANTILES = 5;
    static final int RANGES = 4;
    static final int OCTAVES = 5;

    // The least changes that mean anything: in decibels, and for the logarithms in octaves.
    private static final int BAND_FLOOR = Fixed.ONE * 3 / 2;
    private static final int CEPSTRUM_FLOOR = Fixed.ONE * 3 / 4;
    private static final int LEVEL_FLOOR = 4 * Fixed.ONE;
    private static final int SIZE_FLOOR = Fixed.ONE / 5;

    @Override
    public int count() {
        return means() + 1 + 2 * VARYING + QUANTILES + RANGES * (OCTAVES + 2);
    }

    /** Standardises the features, without magnifying those that hardly vary. */
    @Override
    public Scaler scaler(int[][] examples, int[][] classes) {
        return Scaler.standard(classes, count(), (row, column) -> examples[row][column])
                .atLeast(IntStream.range(0, count()).map(this::floor).toArray());
    }

    @Override
    public int[] floors(Scaler scaler, int[][] examples) {
        return IntStream.range(0, count())
                .map(feature -> scaler.size(feature, floor(feature)))
                .toArray();
    }

    @Override
    public Extractor extractor() {
        return new TextureExtractor(this);
    }

    @Override
    public void write(Packer out) {
        out.put(bands).put(bandwise);
    }

    public static SoundTexture read(Unpacker in) {
        return new SoundTexture(in.number(MelBands.NARROW, MelBands.COUNT), in.flag());
    }

    int means() {
        return bandwise ? bands : Cepstrum.COUNT;
    }

    private int floor(int feature) {
        int ofMean = bandwise ? BAND_FLOOR : CEPSTRUM_FLOOR;
        return feature < means() ? ofMean : feature == means() ? LEVEL_FLOOR : SIZE_FLOOR;
    }
}
