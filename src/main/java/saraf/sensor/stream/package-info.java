/** Samples as lines of text, from a serial port, a pipe, a file or standard input. */
@NullMarked
package saraf.sensor.stream;

import org.jspecify.annotations.NullMarked;
