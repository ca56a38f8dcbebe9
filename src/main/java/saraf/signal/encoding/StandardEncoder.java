package saraf.signal.encoding;

import java.util.Arrays;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Packer;

/** One input for each value: the value times a weight from 0 to 1, saturated at ±8. */
public record StandardEncoder(int[] weights) implements Encoder {
    /** Weights that leave values as they are. */
    public static int[] ones(int inputs) {
        int[] ones = new int[inputs];
        Arrays.fill(ones, Fixed.ONE);
        return ones;
    }

    @Override
    public int inputs() {
        return weights.length;
    }

    @Override
    public int[] encode(int[] values, int[] x) {
        // Negative if any value must be changed. Most rows need no copy, which saves training a second table.
        int changed = 0;
        for (int i = 0; i < weights.length; i++) {
            changed |= (Matrix.INPUT_LIMIT - values[i]) | (Matrix.INPUT_LIMIT + values[i]) | (weights[i] - Fixed.ONE);
        }
        if (changed >= 0) {
            return values;
        }
        for (int i = 0; i < x.length; i++) {
            x[i] = Fixed.clamp(Fixed.part(values[i], weights[i]), Matrix.INPUT_LIMIT);
        }
        return x;
    }

    @Override
    public int[] decode(int[] inputs) {
        int[] values = new int[inputs.length];
        Arrays.setAll(values, i -> weights[i] == 0 ? 0 : Fixed.ratio(inputs[i], weights[i]));
        return values;
    }

    @Override
    public void write(Packer out) {
        out.put(1).put(weights);
    }
}
