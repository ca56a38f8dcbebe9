package saraf.learn.model;

import java.util.Locale;

/** How a table's columns become inputs. */
public enum Encoding {
    AUTO,
    /** An input a column, in deviations from its mean. */
    STANDARD,
    /** About 16 inputs a column, each rising from -1 to +1 across one quantile bin. */
    RAMP;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
