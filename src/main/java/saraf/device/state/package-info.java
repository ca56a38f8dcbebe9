/** The state folder: the examples, the model and the undo history, as files. */
@NullMarked
package saraf.device.state;

import org.jspecify.annotations.NullMarked;
