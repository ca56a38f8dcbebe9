package saraf.learn.model;

/** A {@link Classifier} at work, with the buffers that it needs. Serves one thread. */
public sealed interface Scorer permits NetworkScorer, MapScorer {
    /** A score for each class, highest for the likeliest. The array is the scorer's own; nothing is allocated. */
    int[] scores(int[] values);

    /** A copy of the weights as they are now. */
    Classifier classifier();
}
