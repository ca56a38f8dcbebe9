package saraf;

import java.util.Locale;

/** The largest things that Saraf takes. Each is checked before the work that it bounds. */
public final class Limits {
    public static final int COLUMNS = 4_096;
    public static final int CLASSES = 256;
    public static final int ROWS = 20_000_000;

    /** Rows times columns. */
    public static final int VALUES = 200_000_000;

    public static final int HIDDEN_LAYERS = 8;

    /** In one hidden layer, or on a map. */
    public static final int UNITS = 4_096;

    public static final int WEIGHTS = 8_000_000;
    public static final int EPOCHS = 10_000_000;

    /** Samples in a window. */
    public static final int WINDOW = 16_384;

    /** Channels of a window or gesture. */
    public static final int MOTION_CHANNELS = 64;

    private Limits() {}

    /** Refuses a {@code count} of {@code things} that is over the {@code limit}. */
    public static void check(long count, int limit, String things, String cure) {
        if (count > limit) {
            throw new Mistake(
                    String.format(Locale.ROOT, "%,d %s is over the limit of %,d: %s", count, things, limit, cure));
        }
    }
}
