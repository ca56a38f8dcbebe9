/** Keys, signals and drawing in a terminal. */
@NullMarked
package saraf.cli.terminal;

import org.jspecify.annotations.NullMarked;
