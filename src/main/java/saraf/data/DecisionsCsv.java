package saraf.data;

import java.io.Writer;
import java.util.List;
import saraf.fixed.Fixed;

/** Writes a line for each decision, for {@code predict} and {@code run --decisions} alike. */
public final class DecisionsCsv {
    public static final List<String> COLUMNS = List.of("recording", "row", "label", "best", "confidence", "novelty");

    private static final int SCALE = 10_000;

    private final TableWriter table;

    public DecisionsCsv(Writer out) {
        this(new TableWriter(out, COLUMNS));
    }

    /** For a table whose header has the {@link #COLUMNS}, and perhaps more. */
    public DecisionsCsv(TableWriter table) {
        this.table = table;
    }

    /**
     * Writes one decision. Its label is the {@code best} class if that is {@code known}, and otherwise empty.
     *
     * @param row where the decided stretch starts in its recording, from 0
     * @param confidence Q16.16
     * @param novelty Q16.16
     */
    public void write(String recording, long row, String best, boolean known, int confidence, int novelty) {
        write(recording, row, best, known, confidence, novelty, List.of());
    }

    /** The same, followed by some cells of the input. */
    public void write(
            String recording, long row, String best, boolean known, int confidence, int novelty, List<String> kept) {
        table.name(recording)
                .add(Long.toString(row))
                .name(known ? best : "")
                .name(best)
                .add(decimal(confidence, Fixed.HALF))
                // Rounded up, so that a novelty just above 1 is not written as 1.
                .add(decimal(novelty, Fixed.ONE - 1));
        kept.forEach(table::copy);
        table.endRow();
    }

    private static String decimal(int value, int rounding) {
        long scaled = ((long) value * SCALE + rounding) / Fixed.ONE;
        return scaled / SCALE + "." + Long.toString(SCALE + scaled % SCALE).substring(1);
    }
}
