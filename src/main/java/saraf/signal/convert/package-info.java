/** Brings samples to the rate and the units that a model learnt in. */
@NullMarked
package saraf.signal.convert;

import org.jspecify.annotations.NullMarked;
