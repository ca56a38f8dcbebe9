/** Kohonen's self-organising maps: their training, their errors and the U-matrix; and k-means. */
@NullMarked
package saraf.learn.som;

import org.jspecify.annotations.NullMarked;
