/** The Sense HAT's LED matrix, drawn beside the loop from what a device says of itself. */
@NullMarked
package saraf.display;

import org.jspecify.annotations.NullMarked;
