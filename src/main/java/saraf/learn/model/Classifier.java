package saraf.learn.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import saraf.Limits;
import saraf.fixed.Matrix;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.network.Kohonen;
import saraf.signal.encoding.Encoder;

/** A trained network as plain numbers, with the encoding of its inputs. Immutable. */
public sealed interface Classifier {
    NetworkKind kind();

    Encoder encoder();

    /** A working copy, for one thread. */
    Scorer scorer();

    /** Writes what follows the kind and the encoder. */
    void write(Packer out);

    static Classifier read(Unpacker in) {
        NetworkKind kind = in.constant(NetworkKind.class);
        Encoder encoder = Encoder.read(in);
        return kind == NetworkKind.KOHONEN ? LabelledMap.read(in, encoder) : Layers.read(in, kind, encoder);
    }

    /**
     * Any network but a map.
     *
     * @param weights for each layer, as {@link Matrix#toArray} gives them
     */
    record Layers(Encoder encoder, NetworkSpec spec, List<long[]> weights) implements Classifier {
        @Override
        public NetworkKind kind() {
            return spec.kind();
        }

        @Override
        public NetworkScorer scorer() {
            NetworkScorer scorer = new NetworkScorer(encoder, spec);
            for (int layer = 0; layer < weights.size(); layer++) {
                scorer.network().layers().get(layer).setAll(weights.get(layer));
            }
            return scorer;
        }

        @Override
        public void write(Packer out) {
            spec.write(out);
            weights.forEach(out::put);
        }

        private static Layers read(Unpacker in, NetworkKind kind, Encoder encoder) {
            NetworkSpec spec = NetworkSpec.read(in, kind);
            int layers = kind == NetworkKind.BACKPROP ? spec.sizes().length - 1 : 1;
            in.require(spec.sizes()[0] == encoder.inputs());
            return new Layers(
                    encoder, spec, Stream.generate(in::longs).limit(layers).toList());
        }
    }

    /**
     * A Kohonen map whose units have labels.
     *
     * @param units each unit's weights, row by row
     * @param labels each unit's class, or {@link #UNLABELLED}
     */
    record LabelledMap(Encoder encoder, int rows, int[][] units, int[] labels, int classes) implements Classifier {
        /** The label of a unit that never answers. */
        public static final int UNLABELLED = -1;

        @Override
        public NetworkKind kind() {
            return NetworkKind.KOHONEN;
        }

        @Override
        public MapScorer scorer() {
            return new MapScorer(encoder, Kohonen.of(rows, units), labels, classes);
        }

        @Override
        public void write(Packer out) {
            out.put(units).put(rows).put(labels).put(classes);
        }

        private static LabelledMap read(Unpacker in, Encoder encoder) {
            int[][] units = in.rows();
            int inputs = encoder.inputs();
            in.require(Arrays.stream(units).allMatch(unit -> unit.length == inputs));
            return new LabelledMap(encoder, in.number(1, units.length), units, in.ints(), in.number(1, Limits.UNITS));
        }
    }
}
