package saraf.learn;

import java.util.Arrays;
import saraf.fixed.Random;
import saraf.learn.som.SomTrainer;
import saraf.network.Kohonen;
import saraf.signal.Scaler;
import saraf.signal.encoding.Encoder;

/**
 * Online clustering: learns from a stream while it arrives. One map carries on from round to round as its gain decays.
 * Each round shows it all the samples so far in random order, since a stream stays on one thing for long. Serves one
 * thread.
 */
public final class Clusterer {
    private static final int MOST_POINTS = 2000;

    private final Settings settings;
    private final SomTrainer trainer;

    // The last round's units, in the data's own units of measure, since new samples change the scaling.
    private long[][] units = new long[0][];

    public Clusterer(Settings settings) {
        this.settings = settings.with("task", "cluster");
        trainer = new SomTrainer(ClusterTrainer.options(settings), new Random(settings.seed()));
    }

    /** See {@link SomTrainer#stepsToSettle}. */
    public static long stepsToSettle(long mu) {
        return SomTrainer.stepsToSettle(mu);
    }

    /** Learns for a round. Progress runs from 0 to 1 in Q16.16, and the map has settled at 1. */
    public Training learn(Examples soFar, int progress) {
        Trainer.requireRows(soFar);
        PreparedData data = new PreparedData(soFar, settings);
        Encoder encoder = data.samples.encoder(settings.encoding());
        int[][] points = data.samples.thinned(MOST_POINTS).encoded(encoder);
        Scaler scaler = data.preprocessor.values();
        Kohonen start = trainer.options().map(encoder.inputs(), unit -> {
            if (units.length == 0 || units[unit].length != scaler.columns()) {
                return points[trainer.random().below(points.length)];
            }
            int[] values = new int[scaler.columns()];
            scaler.apply(units[unit], values);
            return encoder.encode(values);
        });
        Kohonen map = trainer.round(start, points, progress);
        units = Arrays.stream(map.units().toArray())
                .map(unit -> data.preprocessor.restore(encoder.decode(unit)))
                .toArray(long[][]::new);
        return ClusterTrainer.training(data, encoder, map, points);
    }
}
