/** Simulated chips, register by register, as their drivers meet them on the bus. */
@NullMarked
package saraf.board.simulated.chips;

import org.jspecify.annotations.NullMarked;
