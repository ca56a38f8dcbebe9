package saraf.bench;

import java.util.Arrays;
import org.encog.engine.network.activation.ActivationSigmoid;
import org.encog.ml.data.basic.BasicMLDataSet;
import org.encog.neural.networks.BasicNetwork;
import org.encog.neural.networks.layers.BasicLayer;
import org.encog.neural.networks.training.propagation.back.Backpropagation;
import org.encog.util.EngineArray;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Encog's backpropagation, with an update after each row, on one thread. */
public class EncogLayers extends Timed {
    @Param("backprop 6-16-3")
    public String work = "";

    private Problem problem;
    private BasicMLDataSet rows;
    private BasicNetwork trained;
    private double[] out;

    @Setup
    public void prepare() {
        problem = new Problem(work.split(" ")[1]);
        double[][] targets = new double[Problem.ROWS][problem.outputs];
        for (int row = 0; row < targets.length; row++) {
            targets[row][problem.labels[row]] = 1;
        }
        rows = new BasicMLDataSet(Arrays.copyOf(problem.decimals, Problem.ROWS), targets);
        out = new double[problem.outputs];
        trained = train();
    }

    @Benchmark
    @OperationsPerInvocation(Problem.STEPS)
    public BasicNetwork train() {
        BasicNetwork network = new BasicNetwork();
        for (int layer = 0; layer < problem.sizes.length; layer++) {
            network.addLayer(
                    new BasicLayer(new ActivationSigmoid(), layer < problem.sizes.length - 1, problem.sizes[layer]));
        }
        network.getStructure().finalizeStructure();
        network.reset(1);
        Backpropagation training = new Backpropagation(network, rows, problem.learningRate(), 0);
        training.setThreadCount(1);
        training.setBatchSize(1);
        training.iteration(Problem.PASSES);
        return network;
    }

    @Benchmark
    @OperationsPerInvocation(Problem.ROWS)
    public double infer() {
        double sum = 0;
        for (int row = 0; row < Problem.ROWS; row++) {
            trained.getFlat().compute(problem.decimals[row], out);
            sum += out[0];
        }
        return sum;
    }

    double score() {
        prepare();
        return problem.score(row -> {
            trained.getFlat().compute(problem.decimals[row], out);
            return EngineArray.maxIndex(out);
        });
    }
}
