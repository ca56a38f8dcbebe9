/** A device's configuration file, read and checked. */
@NullMarked
package saraf.config;

import org.jspecify.annotations.NullMarked;
