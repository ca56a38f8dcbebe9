/** A small HTTP server that keeps strangers and slow clients out. It knows nothing of devices. */
@NullMarked
package saraf.web.http;

import org.jspecify.annotations.NullMarked;
