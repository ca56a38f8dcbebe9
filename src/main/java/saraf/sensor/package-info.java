/** Joins the sensors of a configuration into one input. */
@NullMarked
package saraf.sensor;

import org.jspecify.annotations.NullMarked;
