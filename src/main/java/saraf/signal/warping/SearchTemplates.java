package saraf.signal.warping;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import saraf.Limits;
import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;

/**
 * What a stream is searched for to find one class: a few of its examples, as {@link Framer}'s frames.
 *
 * @param step the samples in a frame
 * @param templates each has a row for each frame; a class with none is not searched for
 * @param limit the highest {@link SubsequenceWarping#cost} of a match
 * @param shortest the fewest samples in a match, as {@code longest} is the most
 */
public record SearchTemplates(int step, List<int[][]> templates, int limit, int shortest, int longest) {
    public static final SearchTemplates NONE = new SearchTemplates(1, List.of(), 0, 0, 0);

    public void write(Packer out) {
        out.put(step).put(templates.size());
        templates.forEach(out::put);
        out.put(limit).put(shortest).put(longest);
    }

    public static SearchTemplates read(Unpacker in, int channels) {
        int step = in.number(1, Limits.WINDOW);
        List<int[][]> templates =
                Stream.generate(in::rows).limit(in.number(0, Limits.UNITS)).toList();
        for (int[][] template : templates) {
            in.require(template.length > 0 && Arrays.stream(template).allMatch(frame -> frame.length == 2 * channels));
        }
        return new SearchTemplates(
                step, templates, in.number(0, Fixed.ONE), in.number(0, Limits.WINDOW), in.number(0, Limits.WINDOW));
    }
}
