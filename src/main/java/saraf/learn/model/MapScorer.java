package saraf.learn.model;

import java.util.Arrays;
import saraf.fixed.Fixed;
import saraf.network.Kohonen;
import saraf.signal.encoding.Encoder;

/** A map whose units have labels. A class's score is minus the squared distance to its nearest unit. */
public final class MapScorer implements Scorer {
    public static final int NO_UNIT = -1;

    private final Encoder encoder;
    private final Kohonen map;
    private final int[] labels;
    private final int[] nearest;
    private final int[] scores;
    private final int[] inputs;
    private int winner;

    public MapScorer(Encoder encoder, Kohonen map, int[] labels, int classes) {
        this.encoder = encoder;
        this.map = map;
        this.labels = labels;
        nearest = new int[classes];
        scores = new int[classes];
        inputs = new int[encoder.inputs()];
    }

    /** A map of which each unit is a class of its own. */
    public static MapScorer ofClusters(Encoder encoder, Kohonen map) {
        int[] own = new int[map.units().units()];
        Arrays.setAll(own, unit -> unit);
        return new MapScorer(encoder, map, own, own.length);
    }

    public Kohonen map() {
        return map;
    }

    /** The winner of the last scoring. */
    public int winner() {
        return winner;
    }

    /** A class's nearest unit in the last scoring, or {@link #NO_UNIT}. */
    public int nearest(int label) {
        return nearest[label];
    }

    @Override
    public int[] scores(int[] values) {
        winner = map.winner(encoder.encode(values, inputs));
        Arrays.fill(nearest, NO_UNIT);
        for (int unit = 0; unit < labels.length; unit++) {
            int label = labels[unit];
            if (label != Classifier.LabelledMap.UNLABELLED
                    && (nearest[label] == NO_UNIT
                            || map.units().square(unit) < map.units().square(nearest[label]))) {
                nearest[label] = unit;
            }
        }
        for (int c = 0; c < scores.length; c++) {
            scores[c] = nearest[c] == NO_UNIT
                    ? -Fixed.MAX
                    : -Fixed.fromWide(map.units().square(nearest[c]));
        }
        return scores;
    }

    @Override
    public Classifier classifier() {
        return new Classifier.LabelledMap(encoder, map.rows(), map.units().toArray(), labels, scores.length);
    }
}
