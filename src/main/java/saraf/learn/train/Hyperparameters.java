package saraf.learn.train;

import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import saraf.learn.model.Encoding;
import saraf.learn.model.NetworkKind;
import saraf.learn.som.SomOptions;
import saraf.network.Heteroassociative.Rule;

/**
 * What the user chose about the network. What is empty, null or {@code AUTO} is left to cross-validation or a default.
 *
 * @param alpha the learning rate, as Q32.32
 * @param theta the perceptron's threshold, as Q32.32
 */
public record Hyperparameters(
        NetworkKind network,
        Encoding encoding,
        List<Integer> hidden,
        @Nullable Rule rule,
        OptionalInt epochs,
        OptionalLong alpha,
        OptionalLong theta,
        SomOptions map,
        long seed) {}
