package saraf.tutorial;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import saraf.Mistake;

/** Which passes a trace prints. */
@FunctionalInterface
public interface TracedPasses {
    TracedPasses ALL = (pass, passes) -> true;
    TracedPasses FIRST_AND_LAST = (pass, passes) -> pass == 1 || pass == passes;

    /** All of a run that is short enough to work by hand, and otherwise its first and last. */
    TracedPasses ALL_IF_FEW = (pass, passes) -> passes <= 20 || FIRST_AND_LAST.includes(pass, passes);

    /** Passes count from 1, up to the number that the run makes. */
    boolean includes(int pass, int passes);

    /** Reads {@code all}, or a list such as {@code 1-3,10,last}. */
    static TracedPasses parse(String list) {
        TracedPasses all = (pass, passes) -> false;
        for (String item : list.toLowerCase(Locale.ROOT).split(",", -1)) {
            TracedPasses earlier = all;
            TracedPasses next = item(item.strip());
            all = (pass, passes) -> earlier.includes(pass, passes) || next.includes(pass, passes);
        }
        return all;
    }

    private static TracedPasses item(String item) {
        if (item.equals("all") || item.equals("last")) {
            return item.equals("all") ? ALL : (pass, passes) -> pass == passes;
        }
        Matcher range = Pattern.compile("(\\d{1,8})(?:-(\\d{1,8}))?").matcher(item);
        int first = range.matches() ? Integer.parseInt(range.group(1)) : 0;
        int last = first > 0 && range.group(2) != null ? Integer.parseInt(range.group(2)) : first;
        if (first == 0 || last < first) {
            throw new Mistake("--trace-passes cannot be '" + item + "': give all, or a list such as 1-3,10,last");
        }
        return (pass, passes) -> pass >= first && pass <= last;
    }
}
