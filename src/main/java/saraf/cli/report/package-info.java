/** Models, test results and tutorials as text. */
@NullMarked
package saraf.cli.report;

import org.jspecify.annotations.NullMarked;
