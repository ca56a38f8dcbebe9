/** What {@code saraf predict} writes, and how it keeps in step with a pipe. */
@NullMarked
package saraf.cli.predict;

import org.jspecify.annotations.NullMarked;
