/** What a device does after a decision: when each action fires, and its pins, servos and commands. */
@NullMarked
package saraf.device.action;

import org.jspecify.annotations.NullMarked;
