/** What a trained model is: plain data in a {@code Pipeline}, and {@code Inference} over it. Nothing here trains. */
@NullMarked
package saraf.learn.model;

import org.jspecify.annotations.NullMarked;
