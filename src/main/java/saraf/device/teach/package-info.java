/** From presses to lessons, and from lessons to the model in use. One thread at a time may use these classes. */
@NullMarked
package saraf.device.teach;

import org.jspecify.annotations.NullMarked;
