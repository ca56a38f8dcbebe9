/** The drivers of I2C chips, and a scan of the bus. */
@NullMarked
package saraf.sensor.i2c;

import org.jspecify.annotations.NullMarked;
