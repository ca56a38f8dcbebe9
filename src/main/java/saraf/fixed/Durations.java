package saraf.fixed;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people type them: {@code 500ms}, {@code 2s}, {@code 3 min}, {@code 1.5h}, {@code 7d}. */
public final class Durations {
    private static final Pattern FORM = Pattern.compile("(?i)\\s*([0-9.]+)\\s*([a-z]+?)\\s*");
    private static final long MOST_NANOS = Long.MAX_VALUE / 4;

    private Durations() {}

    /** In nanoseconds, or {@link Reading#INVALID} for anything else. */
    public static long tryParse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Reading.INVALID;
        }
        long number = Reading.tryParse(parts.group(1), 0, parts.group(1).length(), '.');
        long milliseconds =
                switch (parts.group(2).toLowerCase(Locale.ROOT)) {
                    case "ms" -> 1;
                    case "s", "sec", "second", "seconds" -> 1_000;
                    case "m", "min", "mins", "minute", "minutes" -> 60_000;
                    case "h", "hour", "hours" -> 3_600_000;
                    case "d", "day", "days" -> 86_400_000;
                    default -> 0;
                };
        // A reading is in billionths, so a thousandth of it times the unit's milliseconds is nanoseconds.
        boolean valid = number != Reading.INVALID && milliseconds > 0 && number / 1000 <= MOST_NANOS / milliseconds;
        return valid ? number / 1000 * milliseconds : Reading.INVALID;
    }
}
