/** Fitting networks and novelty detectors to scaled samples. */
@NullMarked
package saraf.learn.train;

import org.jspecify.annotations.NullMarked;
