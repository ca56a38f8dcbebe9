package saraf.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.learn.Model;

/**
 * A Kohonen map, row by row.
 *
 * @param units an index into {@code labels} for each, or -1 for a unit that never answers
 * @param distances the U-matrix: from each unit to its neighbours, as a percentage of the greatest: ridges part the clusters
 * @param weights of each unit, as percentages of their ranges over the map; empty where there are too many to draw
 */
record MapView(int rows, int columns, List<String> labels, int[] units, int[] distances, List<int[]> weights) {
    private static final int DRAWN_CHANNELS = 8;
    private static final int DRAWN_UNITS = 256;

    static @Nullable MapView of(Model model) {
        Model.UnitMap map = model.map();
        return map == null ? null : of(map, model.labels());
    }

    static MapView of(Model.UnitMap map, List<String> labels) {
        int[][] units = map.percentages();
        boolean drawn = units.length <= DRAWN_UNITS && units[0].length <= DRAWN_CHANNELS;
        List<int[]> weights = drawn ? List.of(units) : List.of();
        return new MapView(map.rows(), map.columns(), labels, map.labels(), map.uMatrix(), weights);
    }
}
