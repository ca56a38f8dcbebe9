package saraf.learn.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import saraf.Limits;
import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.SampleRate;
import saraf.fixed.Unpacker;
import saraf.signal.GestureFinder;
import saraf.signal.GestureSearch;
import saraf.signal.Scaler;
import saraf.signal.features.GestureProfile;
import saraf.signal.warping.SearchTemplates;

/**
 * The examples that a gesture classifier keeps: to tell a taught gesture from an untaught one, and to find it in
 * continuous movement.
 *
 * @param classes one for each class; none where {@link Novelty} judges gestures, and only bursts are found
 * @param points the length of a shape, of which two may be warped by up to {@code band} points
 * @param doubt how much novelty grows as the network's score falls, as Q16.16
 * @param matchNovelty the most novelty that a match may have: under 1, since a search has so many tries
 * @param longestMillis how much of a burst of movement is kept
 * @param waitMillis how long a match waits for a better one
 */
public record GestureTemplates(
        List<OfClass> classes, int points, int band, int doubt, int matchNovelty, int longestMillis, int waitMillis) {
    /** For models of anything else, and those of format 1. */
    public static final GestureTemplates NONE = new GestureTemplates(List.of(), 1, 0, 0, 0, 5000, 0);

    private static final int MOST_POINTS = 128;

    /**
     * One class, in the terms of {@link GestureProfile}.
     *
     * @param radius how far a gesture may be from the nearest shapes
     * @param tolerances how far it may be from each of the usual {@code sizes}
     */
    public record OfClass(int[][] shapes, int radius, int[] sizes, int[] tolerances, SearchTemplates search) {
        private void write(Packer out) {
            search.write(out.put(shapes).put(radius).put(sizes).put(tolerances));
        }

        private static OfClass read(Unpacker in, int channels, int points) {
            OfClass own = new OfClass(
                    in.rows(), in.number(1, Fixed.MAX), in.ints(), in.ints(), SearchTemplates.read(in, channels));
            in.require(own.shapes.length > 0
                    && Arrays.stream(own.shapes).allMatch(shape -> shape.length == points * channels)
                    && own.sizes.length == own.tolerances.length
                    && Arrays.stream(own.tolerances).allMatch(tolerance -> tolerance > 0));
            return own;
        }
    }

    /** What finds these gestures in a stream of readings. */
    public GestureSearch search(Scaler readings, SampleRate rate, GestureSearch.Check check) {
        return new GestureSearch(
                readings,
                new GestureFinder(readings.columns(), rate, longestMillis),
                classes.stream().map(OfClass::search).toList(),
                rate.samplesInMillis(waitMillis),
                check);
    }

    void write(Packer out) {
        out.put(points).put(classes.size());
        classes.forEach(own -> own.write(out));
        out.put(band).put(doubt).put(matchNovelty).put(longestMillis).put(waitMillis);
    }

    static GestureTemplates read(Unpacker in, int channels) {
        int points = in.number(1, MOST_POINTS);
        return new GestureTemplates(
                Stream.generate(() -> OfClass.read(in, channels, points))
                        .limit(in.number(0, Limits.CLASSES))
                        .toList(),
                points,
                in.number(0, points),
                in.number(0, Fixed.ONE),
                in.number(0, Fixed.ONE),
                in.number(0, Fixed.MAX),
                in.number(0, Fixed.MAX));
    }
}
