/** What every sensor driver offers, and the simplest one: plain input pins. */
@NullMarked
package saraf.sensor.driver;

import org.jspecify.annotations.NullMarked;
