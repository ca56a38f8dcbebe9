/** A table's lines and cells as text, before any column has a role. */
@NullMarked
package saraf.data.text;

import org.jspecify.annotations.NullMarked;
