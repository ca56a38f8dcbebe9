package saraf.learn;

import saraf.signal.Encoder;
import saraf.signal.Ramp;
import saraf.signal.Standard;

/** How a table's columns become inputs. */
public enum Encoding {
    AUTO,
    /** An input a column, in deviations from its mean. */
    STANDARD,
    /** About 16 inputs a column, each rising from -1 to +1 across one quantile bin. */
    RAMP;

    Encoder fit(Samples samples) {
        if (this == RAMP) {
            return Ramp.fit(samples.rows(), samples.labels(), samples.byClass());
        }
        return new Standard(
                samples.motion()
                        ? Standard.ones(samples.width())
                        : Spreads.of(samples, samples.width()).weights());
    }

    /** The name that users type. */
    @Override
    public String toString() {
        return Settings.word(this);
    }
}
