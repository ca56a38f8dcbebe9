package saraf.network;

import java.util.List;
import saraf.fixed.Matrix;
import saraf.fixed.Wide;

/** What the networks with a single matrix of weights have in common. Each adds its rule and its output. */
public abstract sealed class OneLayer implements Network permits Hebb, Perceptron, DeltaRule, Heteroassociative, Bam {
    final Matrix w;
    final int[] y;
    long alpha = Wide.ONE;

    OneLayer(Matrix w) {
        this.w = w;
        y = new int[w.outputs()];
    }

    /** A unit's answer to its net input. */
    abstract int output(int net);

    @Override
    public final List<Matrix> layers() {
        return List.of(w);
    }

    @Override
    public final void learningRate(long alpha) {
        this.alpha = alpha;
    }

    @Override
    public final int[] net(int[] x) {
        w.multiply(x, y);
        return y;
    }

    @Override
    public int[] respond(int[] x) {
        w.multiply(x, y);
        for (int j = 0; j < y.length; j++) {
            y[j] = output(y[j]);
        }
        return y;
    }
}
