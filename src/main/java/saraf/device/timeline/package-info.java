/** What a device has decided and done: the stored timeline, and the readings behind recent decisions. */
@NullMarked
package saraf.device.timeline;

import org.jspecify.annotations.NullMarked;
