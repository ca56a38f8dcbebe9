/** What {@code saraf lesson} shows: worked examples, run on the real networks, as steps for a page or a terminal. */
@NullMarked
package saraf.tutorial;

import org.jspecify.annotations.NullMarked;
