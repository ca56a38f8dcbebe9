/** Scaling readings, and cutting a stream of them into windows and gestures. */
@NullMarked
package saraf.signal;

import org.jspecify.annotations.NullMarked;
