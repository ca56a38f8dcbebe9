package saraf.learn.model;

import java.util.Locale;

/** The seven networks, and leaving the choice to validation. */
public enum NetworkKind {
    AUTO,
    HEBB,
    PERCEPTRON,
    DELTA,
    BACKPROP,
    HETEROASSOCIATIVE,
    BAM,
    KOHONEN;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
