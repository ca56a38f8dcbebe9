/** Comparing movements that differ in pace, by dynamic time warping. */
@NullMarked
package saraf.signal.warping;

import org.jspecify.annotations.NullMarked;
