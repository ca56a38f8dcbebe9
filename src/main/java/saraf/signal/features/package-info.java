/** Feature extraction: a window or gesture as a fixed number of values. */
@NullMarked
package saraf.signal.features;

import org.jspecify.annotations.NullMarked;
