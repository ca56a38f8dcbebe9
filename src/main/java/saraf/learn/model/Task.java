package saraf.learn.model;

import java.util.Locale;

/** What a model is for. */
public enum Task {
    /** Tell labelled classes apart, or give numeric targets. */
    CLASSIFY,
    /** Find groups in unlabelled data. */
    CLUSTER,
    /** Learn what is normal, and notice anything else. */
    ANOMALY;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
