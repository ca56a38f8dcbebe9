package saraf.device.loop;

import java.util.Arrays;

/**
 * Keeps LEDs from flickering. Each decision is a vote for one answer and against all others. An answer wins once it has
 * enough votes, and stays until it has none. While answers take turns, none wins.
 */
final class Smoother {
    private static final int NONE = -1;

    private final int[] votes;
    private final int enough;
    private int winner = NONE;

    /** Votes left until the lack of a first winner counts as a change. */
    private int patience;

    Smoother(int answers, int enough) {
        votes = new int[answers];
        this.enough = enough;
        reset();
    }

    /** Says whether this vote changed the result: either its answer has just won, or there is now no winner. */
    boolean vote(int answer) {
        for (int i = 0; i < votes.length; i++) {
            votes[i] = i == answer ? Math.min(enough, votes[i] + 1) : Math.max(0, votes[i] - 1);
        }
        int before = winner;
        if (votes[answer] == enough) {
            winner = answer;
        } else if (winner != NONE && votes[winner] == 0) {
            winner = NONE;
        }
        boolean gaveUp = patience > 0 && --patience == 0 && winner == NONE;
        return winner != before || gaveUp;
    }

    boolean hasWinner() {
        return winner != NONE;
    }

    void reset() {
        Arrays.fill(votes, 0);
        winner = NONE;
        patience = 2 * enough;
    }
}
