/** The parts of an exercise beside its rule: the targets, the starting weights, and checking the answers. */
@NullMarked
package saraf.learn.textbook;

import org.jspecify.annotations.NullMarked;
