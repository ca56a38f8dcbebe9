/** Scores a trained model on a table that it has not seen. */
@NullMarked
package saraf.evaluation;

import org.jspecify.annotations.NullMarked;
