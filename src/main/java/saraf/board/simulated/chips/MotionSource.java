package saraf.board.simulated.chips;

/** What a simulated motion chip senses. */
public interface MotionSource {
    /** Where {@link #sense} puts the x axis of each quantity: in g, degrees a second and gauss. */
    int ACCELERATION = 0;

    int SPIN = 3;
    int FIELD = 6;
    int SIZE = 9;

    /** What a chip would measure now, noise included. */
    void sense(double[] values);
}
