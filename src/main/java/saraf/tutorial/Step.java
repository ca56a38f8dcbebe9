package saraf.tutorial;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a tutorial or a trace shows. */
public sealed interface Step {
    /** A sentence or two. */
    record Note(String text) implements Step {}

    /**
     * A row of the table that a student would fill in. Rows in turn with equal headings make one table.
     *
     * @param plane the boundary after this row, for a unit with two inputs
     */
    record Row(
            List<String> headings,
            List<String> cells,
            @Nullable Plane plane) implements Step {}

    /** Lines to show in a font of fixed width: letters, or a plot. */
    record Picture(List<String> lines) implements Step {}

    /**
     * Where a network with two inputs is on, if its boundary is no straight line.
     *
     * @param shade a square grid from the top row down, with # where it is on. The points take its middle half.
     * @param lines the same plot as text
     */
    record Region(List<Plane.Point> points, List<String> shade, List<String> lines) implements Step {}
}
