package saraf.signal.encoding;

import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;

/** The last step before a network: from scaled values to its inputs. Immutable. */
public sealed interface Encoder permits Encoder.Unchanged, StandardEncoder, RampEncoder {
    int inputs();

    /** Gives either {@code values} itself, or {@code buffer} filled with the inputs. Allocates nothing. */
    int[] encode(int[] values, int[] buffer);

    default int[] encode(int[] values) {
        return encode(values, new int[inputs()]);
    }

    /** The values that inputs stand for. Allocates. */
    int[] decode(int[] inputs);

    void write(Packer out);

    static Encoder read(Unpacker in) {
        return switch (in.number(0, 2)) {
            case 0 -> new Unchanged(in.number(1, Fixed.ONE));
            case 1 -> new StandardEncoder(in.ints());
            default -> new RampEncoder(in.rows());
        };
    }

    /** For the textbook's rules, which take values as they are. */
    record Unchanged(int inputs) implements Encoder {
        @Override
        public int[] encode(int[] values, int[] buffer) {
            return values;
        }

        @Override
        public int[] decode(int[] inputs) {
            return inputs;
        }

        @Override
        public void write(Packer out) {
            out.put(0).put(inputs);
        }
    }
}
