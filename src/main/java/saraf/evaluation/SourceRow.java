package saraf.evaluation;

import java.util.List;

/**
 * A row as it stood in the user's file.
 *
 * @param line counted from 1
 * @param readings one for each channel
 * @param kept the cells of the columns that were asked for
 */
public record SourceRow(String file, long line, long[] readings, List<String> kept) {}
