package saraf.learn.model;

import java.util.List;
import java.util.stream.IntStream;
import saraf.Limits;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.network.Backprop;
import saraf.network.Bam;
import saraf.network.DeltaRule;
import saraf.network.Hebb;
import saraf.network.Heteroassociative;
import saraf.network.Network;
import saraf.network.Perceptron;

/**
 * The kind and shape of a {@link Network}: everything but its weights.
 *
 * @param sizes the inputs, any hidden layers, then the outputs
 * @param theta for a perceptron
 * @param output for backpropagation
 * @param rule for a heteroassociative memory, as is {@code binary}
 */
public record NetworkSpec(
        NetworkKind kind,
        Matrix.Format format,
        int[] sizes,
        int theta,
        Backprop.Output output,
        Heteroassociative.Rule rule,
        boolean binary) {
    public static int[] sizes(int inputs, List<Integer> hidden, int outputs) {
        return IntStream.concat(
                        IntStream.concat(IntStream.of(inputs), hidden.stream().mapToInt(size -> size)),
                        IntStream.of(outputs))
                .toArray();
    }

    /** The weights in a network of these sizes, biases included. */
    public static long weights(int[] sizes) {
        long weights = 0;
        for (int layer = 1; layer < sizes.length; layer++) {
            weights += (sizes[layer - 1] + 1L) * sizes[layer];
        }
        return weights;
    }

    public Network build() {
        Limits.check(
                weights(sizes), Limits.WEIGHTS, "weights", "use fewer hidden units or columns, or --encoding standard");
        int inputs = sizes[0];
        int outputs = sizes[sizes.length - 1];
        return switch (kind) {
            case HEBB -> new Hebb(inputs, outputs);
            case PERCEPTRON -> new Perceptron(format, inputs, outputs, theta);
            case DELTA -> new DeltaRule(format, inputs, outputs);
            case BACKPROP -> new Backprop(format, output, sizes);
            case HETEROASSOCIATIVE -> new Heteroassociative(format, inputs, outputs, rule, binary);
            case BAM -> new Bam(inputs, outputs);
            case AUTO, KOHONEN -> throw new IllegalArgumentException(kind + " has no layers");
        };
    }

    void write(Packer out) {
        out.put(format).put(sizes).put(theta).put(output).put(rule).put(binary);
    }

    static NetworkSpec read(Unpacker in, NetworkKind kind) {
        Matrix.Format format = in.constant(Matrix.Format.class);
        int[] sizes = in.ints();
        for (int size : sizes) {
            in.require(size > 0 && sizes.length <= Limits.HIDDEN_LAYERS + 2);
        }
        return new NetworkSpec(
                kind,
                format,
                sizes,
                in.number(0, Fixed.MAX),
                in.constant(Backprop.Output.class),
                in.constant(Heteroassociative.Rule.class),
                in.flag());
    }
}
