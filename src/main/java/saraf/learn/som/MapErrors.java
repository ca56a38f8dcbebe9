package saraf.learn.som;

import saraf.fixed.Fixed;
import saraf.fixed.Wide;
import saraf.network.Kohonen;

/**
 * How well a map fits some points, as Q16.16.
 *
 * @param quantisation the mean distance from a point to its nearest unit
 * @param topographic the share of points whose two nearest units are not neighbours on the map
 */
public record MapErrors(int quantisation, int topographic) {
    public static MapErrors of(Kohonen map, int[][] points) {
        long distances = 0;
        int apart = 0;
        for (int[] point : points) {
            int winner = map.winner(point);
            distances += map.units().distance(winner);
            apart += map.runnerUpAdjoins(winner) ? 0 : 1;
        }
        return new MapErrors((int) Wide.divide(distances, points.length), Fixed.ratio(apart, points.length));
    }
}
