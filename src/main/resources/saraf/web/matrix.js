// A confusion matrix, tinted by each class's shares.
import { ORANGE } from "./colours.js";
import { heatCell, rowHeading, table } from "./dom.js";

/**
 * @param {string} caption
 * @param {string[]} labels of the rows; the columns have as many of the first as they need
 * @param {number[][]} counts a row for each true class
 */
export function matrix(caption, labels, counts) {
  const rows = counts.map((row, taught) => {
    const total = row.reduce((sum, cell) => sum + cell) || 1;
    // One mistake in hundreds must still catch the eye.
    const cells = row.map((cell, said) =>
      heatCell(cell, said === taught ? "var(--accent)" : ORANGE, cell && Math.max(0.3, cell / total)),
    );
    return [rowHeading(labels[taught]), ...cells];
  });
  return table(caption, ["", ...labels.slice(0, counts[0].length)], rows);
}
