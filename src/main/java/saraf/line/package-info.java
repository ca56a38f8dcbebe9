/** The grammar of a line of numbers as a board prints it, for files and live streams alike. */
@NullMarked
package saraf.line;

import org.jspecify.annotations.NullMarked;
