package saraf.signal;

/** Measures the samples at either end of a recording in which next to nothing happens. Allocates nothing. */
public final class Stillness {
    // A recording is still while it stays this near its edge, as a share of the farthest that it goes.
    private static final int STILL_PERCENT = 7;

    private Stillness() {}

    public static int before(Segment recording) {
        return count(recording, recording.from(), 1);
    }

    public static int after(Segment recording) {
        return count(recording, recording.from() + recording.length() - 1, -1);
    }

    /** Makes {@code moving} a view of a recording without its stillness. */
    public static void trim(Segment recording, Segment moving) {
        int before = before(recording);
        moving.view(recording, before, Math.max(1, recording.length() - before - after(recording)));
    }

    /** The last still sample is not counted, since the movement starts from it. */
    private static int count(Segment recording, int edge, int direction) {
        long farthest = 0;
        for (int t = 0; t < recording.length(); t++) {
            farthest = Math.max(farthest, distance(recording, edge, edge + t * direction));
        }
        long near = farthest * STILL_PERCENT / 100;
        int still = 0;
        while (farthest > 0 && distance(recording, edge, edge + (still + 1) * direction) <= near) {
            still++;
        }
        return still;
    }

    private static long distance(Segment recording, int a, int b) {
        long sum = 0;
        for (int[] channel : recording.channels()) {
            sum += Math.abs((long) channel[a] - channel[b]);
        }
        return sum;
    }
}
