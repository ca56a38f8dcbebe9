package saraf.learn.model;

import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.network.Heteroassociative;
import saraf.network.Network;
import saraf.signal.encoding.Encoder;

/** A network with an output unit for each class or target. A class's score is its unit's net input. */
public final class NetworkScorer implements Scorer {
    private final Encoder encoder;
    private final NetworkSpec spec;
    private final Network network;
    private final int[] inputs;
    private final int midway;

    /** All weights start at zero. */
    public NetworkScorer(Encoder encoder, NetworkSpec spec) {
        this.encoder = encoder;
        this.spec = spec;
        network = spec.build();
        inputs = new int[encoder.inputs()];
        // The textbook's delta rule takes a lone unit's net input to 0 or 1, so the two classes part at a half.
        boolean delta = spec.kind() == NetworkKind.DELTA
                || (network instanceof Heteroassociative memory && memory.rule() == Heteroassociative.Rule.DELTA);
        midway = delta && spec.binary() && network.layers().get(0).outputs() == 1 ? Fixed.HALF : 0;
    }

    public Encoder encoder() {
        return encoder;
    }

    public Network network() {
        return network;
    }

    /** The network's inputs for some values. The array holds until the next call. */
    public int[] encode(int[] values) {
        return encoder.encode(values, inputs);
    }

    @Override
    public int[] scores(int[] values) {
        int[] net = network.net(encode(values));
        net[0] = Fixed.subtract(net[0], midway);
        return net;
    }

    /** The outputs, for a model with targets. */
    public int[] respond(int[] values) {
        return network.respond(encode(values));
    }

    @Override
    public Classifier classifier() {
        return new Classifier.Layers(
                encoder, spec, network.layers().stream().map(Matrix::toArray).toList());
    }
}
