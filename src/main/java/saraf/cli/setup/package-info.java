/** Helps to set a device up: configurations from recipes, and a check of the wiring. */
@NullMarked
package saraf.cli.setup;

import org.jspecify.annotations.NullMarked;
