package saraf.signal.sound;

import java.util.Arrays;
import saraf.fixed.Fixed;

/**
 * Dynamic time warping between two {@link WordProfile}s of any lengths, in Sakoe and Chiba's symmetric form: every
 * point of both is paid for once. What the background hides in the word is hidden in the template too, so that it
 * is not missed there. Allocates nothing, and serves one thread.
 */
final class WordWarping {
    private static final int FAR = Integer.MAX_VALUE / 2;

    // Lingering on a point costs a little more than moving on with both.
    private static final int LINGERING = Fixed.ONE * 130 / 100;

    private final WordCepstra heard;
    private final WordCepstra kept;
    private final int[] costs = new int[WordProfile.MOST_POINTS + 1];

    WordWarping(int bands) {
        heard = new WordCepstra(bands);
        kept = new WordCepstra(bands);
    }

    /** The mean cost of a point on the cheapest path. */
    int distance(WordProfile word, int[] template) {
        int points = template.length / word.mask().length;
        heard.measure(word.levels(), word.points(), word.mask());
        kept.measure(template, points, word.mask());
        Arrays.fill(costs, FAR);
        int diagonal = 0;
        for (int i = 0; i < word.points(); i++) {
            for (int j = 0; j < points; j++) {
                int cost = difference(heard.values, i * WordCepstra.WIDTH, kept.values, j * WordCepstra.WIDTH);
                int above = costs[j + 1];
                costs[j + 1] = Math.min(diagonal + 2 * cost, Math.min(above, costs[j]) + Fixed.part(cost, LINGERING));
                diagonal = above;
            }
            diagonal = FAR;
        }
        return costs[points] / (word.points() + points);
    }

    private static int difference(int[] a, int i, int[] b, int j) {
        int sum = 0;
        for (int k = 0; k < WordCepstra.WIDTH; k++) {
            sum += Math.abs(a[i + k] - b[j + k]);
        }
        return sum;
    }
}
