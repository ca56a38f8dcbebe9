/** The loop's tick: buttons, sensors, decision, LEDs. Nothing here waits for another thread or allocates in a tick. */
@NullMarked
package saraf.device.loop;

import org.jspecify.annotations.NullMarked;
