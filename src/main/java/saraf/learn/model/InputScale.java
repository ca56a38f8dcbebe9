package saraf.learn.model;

import java.util.List;
import java.util.stream.Stream;
import saraf.Limits;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.signal.Levels;
import saraf.signal.convert.Channels;

/**
 * The scale that a model's examples were on: their units, where those were stated, and their {@link Levels}.
 *
 * @param units one for each channel, and empty where it was not stated
 * @param groups one for each group of channels; none for a model that does not check its input's scale
 */
public record InputScale(List<String> units, List<Group> groups) {
    /**
     * The levels that a group of channels had.
     *
     * @param least one for each class, or one for all
     * @param margin input is on the wrong scale if it is this many times beyond those levels
     * @param constant whether its level hardly depends on what the sensor does, as with gravity
     */
    public record Group(long[] least, long[] most, int margin, boolean constant) {}

    /** Units alone. */
    public static InputScale of(List<String> units) {
        return new InputScale(units, List.of());
    }

    void write(Packer out) {
        out.put(units).put(groups.size());
        groups.forEach(
                group -> out.put(group.least).put(group.most).put(group.margin).put(group.constant));
    }

    /** Format 1 has no units but those in its channels' names. */
    static InputScale read(Unpacker in, List<String> channels, int labels) {
        if (in.format() == 1) {
            return of(Channels.named(channels).units());
        }
        List<String> units = in.texts();
        List<Group> groups = Stream.generate(
                        () -> new Group(in.longs(), in.longs(), in.number(1, Short.MAX_VALUE), in.flag()))
                .limit(in.number(0, Limits.COLUMNS))
                .toList();
        in.require(units.size() == channels.size());
        in.require(groups.isEmpty() || groups.size() == Levels.groups(channels).length - 1);
        for (Group group : groups) {
            in.require(group.least.length == group.most.length);
            in.require(group.least.length == 1 || group.least.length == Math.max(1, labels));
        }
        return new InputScale(units, groups);
    }
}
