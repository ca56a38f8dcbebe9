/**
 * A device that is taught by hand. {@code DeviceThreads} describes its threads; everything outside watches and
 * commands it through {@code Remote}.
 */
@NullMarked
package saraf.device;

import org.jspecify.annotations.NullMarked;
