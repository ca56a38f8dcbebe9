package saraf.learn;

import java.util.List;
import java.util.stream.IntStream;
import saraf.Progress;
import saraf.fixed.Fixed;
import saraf.fixed.Random;
import saraf.learn.model.MapScorer;
import saraf.learn.som.MapErrors;
import saraf.learn.som.SomOptions;
import saraf.learn.som.SomTrainer;
import saraf.network.Kohonen;
import saraf.signal.encoding.Encoder;

/** Clusters a whole table at once, with a Kohonen map. {@link Clusterer} does the same for a stream. */
final class ClusterTrainer {
    private static final int STEPS_A_UNIT = 1500;
    private static final int MOST_REFINED = 8000;
    private static final long MOST_WORK = 1_000_000_000L;

    private ClusterTrainer() {}

    static Training train(PreparedData data, Progress progress) {
        SomOptions options = options(data.settings);
        Encoder encoder = data.samples.encoder(data.settings.encoding());
        int[][] points = data.samples.encoded(encoder);
        long usual = Math.min((long) STEPS_A_UNIT * options.units(), MOST_WORK / options.weights(encoder.inputs()));
        long steps = options.epochs().isPresent() ? (long) options.epochs().getAsInt() * points.length : usual;
        SomTrainer trainer = new SomTrainer(options, new Random(data.settings.seed()));
        Kohonen map = trainer.organise(points, steps);
        if (options.epochs().isEmpty()) {
            map = trainer.refine(map, data.samples.thinned(MOST_REFINED).encoded(encoder), steps, progress);
        }
        return training(data, encoder, map, points);
    }

    /** By default, three clusters in a line. */
    static SomOptions options(Settings settings) {
        return settings.map().orGrid(1, 3);
    }

    static Training training(PreparedData data, Encoder encoder, Kohonen map, int[][] points) {
        MapErrors errors = MapErrors.of(map, points);
        String result = "A " + new Settings.Grid(map.rows(), map.columns()) + " Kohonen map: quantisation error "
                + Fixed.format(errors.quantisation(), 3) + ", topographic error "
                + Fixed.format(errors.topographic(), 3) + ".";
        Model model = data.model(names(map), MapScorer.ofClusters(encoder, map), data.novelty());
        return new Training(model, Report.summary(data, result), List.of());
    }

    static List<String> names(Kohonen map) {
        return IntStream.rangeClosed(1, map.units().units())
                .mapToObj(n -> "cluster-" + n)
                .toList();
    }
}
