/** The Java API for learning and deciding, and the steps that lead from its examples and settings to a model. */
@NullMarked
package saraf.learn;

import org.jspecify.annotations.NullMarked;
