package saraf.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import saraf.Mistake;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Wide;
import saraf.network.Kohonen;
import saraf.signal.Ramp;

/** All that was learnt. It is immutable and may be shared; each thread decides through a {@link Decider} of its own. */
public final class Model {
    /**
     * One layer's weights, as readings.
     *
     * @param rows a row for each input, with a weight for each output
     * @param bias zeros for a memory, which has none
     */
    public record Weights(long[][] rows, long[] bias) {}

    /**
     * A Kohonen map, row by row.
     *
     * @param units readings in the data's own units; for windows and gestures, features
     * @param labels an index into the model's labels for each unit, or {@link Examples#NONE}
     */
    public record UnitMap(int rows, int columns, long[][] units, int[] labels) {}

    /** The version of the model file whose layout {@link #pack} writes. */
    public static final int FORMAT = 2;

    private final byte[] bytes;
    private final Parts parts;

    private Model(byte[] bytes) {
        this.bytes = bytes;
        parts = Parts.unpack(bytes, FORMAT);
    }

    /** By way of its bytes, so that a model just trained decides exactly as it will when loaded. */
    static Model of(Parts parts) {
        return new Model(parts.pack());
    }

    /** Reads what {@link #pack} gave. Bytes whose parts do not fit together raise an unchecked exception. */
    public static Model unpack(byte[] bytes, int format) {
        Model model = of(Parts.unpack(bytes, format));
        new Decider(model.parts, false, model.rate()).rehearse();
        return model;
    }

    /** The model as bytes, without a version or checksum. */
    public byte[] pack() {
        return bytes.clone();
    }

    /** A decider for a live stream, in which it finds gestures by itself. */
    public Decider decider() {
        return decider(0);
    }

    /** The same for a stream of known rate, which times the search for gestures if the model's own data had none. */
    public Decider decider(long streamRate) {
        return new Decider(Parts.unpack(bytes, FORMAT), false, rate() > 0 ? rate() : streamRate);
    }

    /**
     * A decider for files in which each recording is one gesture. Rows and windows are treated as by {@link #decider}.
     */
    public Decider recordingDecider() {
        return new Decider(Parts.unpack(bytes, FORMAT), parts.slicing().whole(), rate());
    }

    public Task task() {
        return parts.task();
    }

    public NetworkKind network() {
        return parts.head() == null ? NetworkKind.KOHONEN : parts.head().kind();
    }

    public Encoding encoding() {
        return parts.head() != null && parts.head().encoder() instanceof Ramp ? Encoding.RAMP : Encoding.STANDARD;
    }

    /** Never {@link Signal#AUTO}. */
    public Signal signal() {
        return parts.slicing().signal();
    }

    public List<String> channels() {
        return parts.channels();
    }

    /** The numeric outputs; empty for a model with labels. */
    public List<String> targets() {
        return parts.targets();
    }

    public List<String> labels() {
        return parts.labels();
    }

    /** Samples a second as a reading, or 0 where the data gave none. */
    public long rate() {
        return parts.slicing().rate();
    }

    /** Samples in a window, or in the usual recording of a gesture; 1 for single rows. */
    public int window() {
        return parts.slicing().window();
    }

    public int hop() {
        return parts.slicing().hop();
    }

    /** The {@link Examples#fingerprint} of what it was trained on. */
    public long source() {
        return parts.source();
    }

    /** A {@link Mistake} if this is a window or gesture model and a known rate is over a tenth from its own. */
    public void requireRate(long rate) {
        parts.slicing().requireRate(rate);
    }

    /** The sizes of the network's layers from inputs to outputs; empty for a map or the anomaly task. */
    public List<Integer> sizes() {
        return parts.head() instanceof NetworkHead head
                ? IntStream.of(head.blueprint().sizes()).boxed().toList()
                : List.of();
    }

    /** A name for each of the network's inputs. */
    public List<String> inputs() {
        if (parts.front().motion() != null) {
            return IntStream.rangeClosed(1, parts.front().values().columns())
                    .mapToObj(n -> "feature " + n)
                    .toList();
        }
        if (parts.head() == null || !(parts.head().encoder() instanceof Ramp ramp)) {
            return channels();
        }
        List<String> names = new ArrayList<>();
        for (int c = 0; c < channels().size(); c++) {
            for (int bin = 1; bin <= ramp.bins(c); bin++) {
                names.add(channels().get(c) + " bin " + bin);
            }
        }
        return names;
    }

    /** Each layer's weights, on the scaled inputs; empty for a map or the anomaly task. */
    public List<Weights> layers() {
        return parts.head() instanceof NetworkHead head
                ? head.network().layers().stream().map(Model::weights).toList()
                : List.of();
    }

    /** The weights of a one-layer network or memory; otherwise null. */
    public @Nullable Weights weights() {
        return sizes().size() == 2 ? layers().get(0) : null;
    }

    /** The map of a Kohonen classifier or of clusters; otherwise null. */
    public @Nullable UnitMap map() {
        if (!(parts.head() instanceof MapHead head)) {
            return null;
        }
        Kohonen map = head.map();
        long[][] units = new long[map.units().units()][];
        for (int unit = 0; unit < units.length; unit++) {
            units[unit] = parts.front().restore(head.encoder().decode(Maps.point(map.units(), unit)));
        }
        long[][] readings = parts.front().motion() == null ? units : featuresAsReadings(units);
        return new UnitMap(
                map.rows(),
                map.columns(),
                readings,
                IntStream.range(0, units.length).map(head::label).toArray());
    }

    /** A layer's weights as readings. */
    public static Weights weights(Matrix layer) {
        long[][] rows = new long[layer.inputs()][layer.outputs()];
        long[] bias = new long[layer.outputs()];
        for (int i = 0; i < layer.rows(); i++) {
            for (int j = 0; j < layer.outputs(); j++) {
                (i < rows.length ? rows[i] : bias)[j] = Wide.toReading(layer.get(i, j));
            }
        }
        return new Weights(rows, bias);
    }

    private static long[][] featuresAsReadings(long[][] units) {
        for (long[] unit : units) {
            Arrays.setAll(unit, i -> Fixed.toReading(Fixed.saturate(unit[i])));
        }
        return units;
    }
}
