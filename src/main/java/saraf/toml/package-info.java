/** Typed values from TOML, with mistakes that name their line. */
@NullMarked
package saraf.toml;

import org.jspecify.annotations.NullMarked;
