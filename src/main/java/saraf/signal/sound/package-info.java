/** Sound: from audio to mel band levels, and from those to the features of words and steady sounds. */
@NullMarked
package saraf.signal.sound;

import org.jspecify.annotations.NullMarked;
