/** What a device has been taught, as plain values: lessons, classes, and how much of them it keeps. */
@NullMarked
package saraf.device.lessons;

import org.jspecify.annotations.NullMarked;
