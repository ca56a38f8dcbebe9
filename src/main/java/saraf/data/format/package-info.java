/** What other tools write, recognised and shown to the table reader as the CSV that it stands for. */
@NullMarked
package saraf.data.format;

import org.jspecify.annotations.NullMarked;
