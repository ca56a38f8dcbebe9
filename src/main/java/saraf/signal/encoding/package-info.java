/** How scaled values become a network's inputs. */
@NullMarked
package saraf.signal.encoding;

import org.jspecify.annotations.NullMarked;
