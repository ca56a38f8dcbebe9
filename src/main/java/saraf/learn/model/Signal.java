package saraf.learn.model;

import java.util.Locale;

/** How much of the stream makes one example. */
public enum Signal {
    /** Windows if a window is set; gestures if some class has several recordings; otherwise single rows. */
    AUTO,
    /** One sample: a pose, a colour, a row of a table. */
    INSTANT,
    /** A sliding window over something that goes on, such as a vibration. */
    WINDOW,
    /** Something that happens once, of any length. */
    GESTURE;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
