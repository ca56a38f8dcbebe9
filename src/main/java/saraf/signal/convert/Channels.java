package saraf.signal.convert;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import saraf.Mistake;

/**
 * Some channels' names and units. A name may end in its unit, as {@code ax (g)} does.
 *
 * @param units one for each name, and empty where it is not stated
 */
public record Channels(List<String> names, List<String> units) {
    private static final Pattern UNIT_IN_BRACKETS = Pattern.compile(" ?[(\\[（［]([^()\\[\\]（）［］]*)[)\\]）］]$");

    public Channels {
        if (units.size() != names.size()) {
            throw new Mistake("there are " + units.size() + " units for the channels " + names
                    + ": give one for each, or an empty one where it is not known");
        }
        names = List.copyOf(names);
        units = List.copyOf(units);
    }

    /** With the units that the names give. */
    public static Channels named(List<String> names) {
        return new Channels(names, names.stream().map(Channels::unitIn).toList());
    }

    /** What a name has in brackets at its end, or nothing. */
    public static String unitIn(String name) {
        Matcher unit = UNIT_IN_BRACKETS.matcher(name);
        return unit.find() ? unit.group(1).strip() : "";
    }

    /** With other units, where those are stated. An empty list states none. */
    public Channels in(List<String> stated) {
        if (stated.isEmpty()) {
            return this;
        }
        Channels others = new Channels(names, stated);
        return new Channels(
                names,
                indices()
                        .mapToObj(c -> (stated.get(c).isEmpty() ? this : others).units.get(c))
                        .toList());
    }

    /** The names, each with its unit, as a table's header has them. */
    public List<String> headings() {
        return indices()
                .mapToObj(c -> units.get(c).isEmpty() || !unitIn(names.get(c)).isEmpty()
                        ? names.get(c)
                        : names.get(c) + " (" + units.get(c) + ")")
                .toList();
    }

    /**
     * Where each of some other channels is among these, or -1. Failing its exact name, a channel is found by its name
     * in any letter case and without a unit, if only one fits and their units convert.
     */
    public int[] find(Channels wanted) {
        return wanted.indices()
                .map(w -> {
                    String name = wanted.names.get(w);
                    if (names.contains(name)) {
                        return names.indexOf(name);
                    }
                    int[] alike = indices()
                            .filter(c -> bare(names.get(c)).equalsIgnoreCase(bare(name))
                                    && UnitConverter.converts(units.get(c), wanted.units.get(w)))
                            .toArray();
                    return alike.length == 1 ? alike[0] : -1;
                })
                .toArray();
    }

    /** The units of the channels at these places. */
    public List<String> unitsAt(int[] places) {
        return IntStream.of(places).mapToObj(units::get).toList();
    }

    private static String bare(String name) {
        return UNIT_IN_BRACKETS.matcher(name).replaceFirst("");
    }

    private IntStream indices() {
        return IntStream.range(0, names.size());
    }
}
