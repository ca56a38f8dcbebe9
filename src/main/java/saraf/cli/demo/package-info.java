/** What {@code saraf demo} shows, in the terminal or on the page. */
@NullMarked
package saraf.cli.demo;

import org.jspecify.annotations.NullMarked;
