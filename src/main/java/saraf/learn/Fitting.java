package saraf.learn;

import java.util.Arrays;
import java.util.function.IntFunction;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Random;
import saraf.fixed.Wide;
import saraf.network.Backprop;
import saraf.network.Heteroassociative.Rule;
import saraf.signal.Encoder;

/** Trains one recipe. Rates and margins that the user left open follow the size of the inputs. */
final class Fitting {
    private static final long PERCEPTRON_RATE = Wide.ONE / 256;

    // The perceptron's margin as a share of one step's effect, and the share of its error that a delta step mends.
    private static final int MARGIN_PERCENT = 150;
    private static final int DELTA_PERCENT = 20;

    private static final long BACKPROP_RATE = Wide.ONE / 10;
    private static final int NOISE = Fixed.ONE * 60 / 100;

    // The usual passes, and the fewest steps for a small table.
    private static final int ONE_LAYER_PASSES = 30;
    private static final int ONE_LAYER_STEPS = 4000;
    private static final int BACKPROP_PASSES = 80;
    private static final int BACKPROP_STEPS = 20_000;

    private final Recipe recipe;
    private final Encoder encoder;
    private final Samples samples;
    private final Settings settings;
    private final Schedule.Effort effort;
    private final Progress progress;
    private final Random random;

    Fitting(Recipe recipe, Samples samples, Settings settings, Schedule.Effort effort, Progress progress) {
        this.recipe = recipe;
        encoder = recipe.encoding().fit(samples);
        this.samples = samples;
        this.settings = settings;
        this.effort = effort;
        this.progress = progress;
        random = new Random(settings.seed());
    }

    Head classifier() {
        if (recipe.network() == NetworkKind.KOHONEN) {
            return new LabelledMap(encoder, samples, settings, random).train(effort, progress);
        }
        if (storesInOnePass()) {
            return memory();
        }
        // A small rate times a small error would round to nothing, so many inputs get large targets instead.
        boolean delta = recipe.network() == NetworkKind.DELTA || recipe.network() == NetworkKind.HETEROASSOCIATIVE;
        int on = delta ? Fixed.of((int) Math.min(8, 1 + Descent.meanSquare(samples, encoder) / 128)) : Fixed.ONE;
        int[][] codes = codes(on, recipe.network() == NetworkKind.PERCEPTRON ? -on : 0);
        return descend(samples.classes(), i -> codes[samples.labels()[i]], Backprop.Output.SOFTMAX);
    }

    /** A network that gives each sample's scaled targets. */
    NetworkHead association(int[][] targets) {
        if (!storesInOnePass()) {
            return descend(targets[0].length, i -> targets[i], Backprop.Output.LINEAR);
        }
        NetworkHead head = head(Matrix.Format.EXACT, targets[0].length, 0, Backprop.Output.LINEAR);
        for (int i = 0; i < targets.length; i++) {
            head.network().learn(encoder.encode(samples.rows()[i]), targets[i]);
        }
        return head;
    }

    private boolean storesInOnePass() {
        return switch (recipe.network()) {
            case HEBB, BAM -> true;
            case HETEROASSOCIATIVE -> recipe.rule() == Rule.HEBB;
            default -> false;
        };
    }

    /**
     * The Hebb rule adds up a class's inputs, so a class with more or larger ones would always win. Storing each
     * class's mean once, at unit length, gives the same directions without that.
     */
    private NetworkHead memory() {
        NetworkHead head = head(Matrix.Format.EXACT, samples.classes(), 0, Backprop.Output.LINEAR);
        int[][] codes = codes(Fixed.ONE, 0);
        int[][] classes = samples.byClass();
        for (int c = 0; c < classes.length; c++) {
            long[] sums = new long[encoder.inputs()];
            for (int i : classes[c]) {
                int[] x = encoder.encode(samples.rows()[i]);
                Arrays.setAll(sums, k -> sums[k] + x[k]);
            }
            int count = Math.max(1, classes[c].length);
            int[] mean =
                    Arrays.stream(sums).mapToInt(sum -> (int) (sum / count)).toArray();
            long length = 1
                    + Wide.sqrt(Arrays.stream(mean).mapToLong(x -> (long) x * x).sum());
            head.network()
                    .learn(Arrays.stream(mean).map(x -> Fixed.ratio(x, length)).toArray(), codes[c]);
        }
        return head;
    }

    private NetworkHead descend(int outputs, IntFunction<int[]> targets, Backprop.Output output) {
        long square = Descent.meanSquare(samples, encoder);
        long alpha;
        long theta = 0;
        if (recipe.network() == NetworkKind.PERCEPTRON) {
            // Only θ over α matters to a perceptron, so α can be whatever suits the weights' format.
            long margin = settings.theta().isPresent()
                    ? Wide.ratio(settings.theta().getAsLong(), settings.alpha().orElse(Wide.ONE))
                    : Wide.ONE * square * MARGIN_PERCENT / 100;
            alpha = PERCEPTRON_RATE;
            theta = Wide.times(alpha, margin);
        } else if (recipe.network() == NetworkKind.BACKPROP) {
            // Linear outputs have no bound on their error, and take smaller steps.
            long usual = BACKPROP_RATE / (output == Backprop.Output.LINEAR ? 2 : 1);
            alpha = settings.alpha().orElse(usual * 8 / Math.max(8, Wide.sqrt(square)));
        } else {
            alpha = settings.alpha().orElse(Wide.ONE * DELTA_PERCENT / 100 / square);
        }
        NetworkHead head = head(Matrix.Format.FAST, outputs, Fixed.fromWide(theta), output);
        boolean deep = head.network() instanceof Backprop;
        if (head.network() instanceof Backprop backprop) {
            backprop.randomise(random);
        }
        // A pass over many variants of each example is worth several passes.
        Schedule schedule = new Schedule(
                samples,
                settings.epochs(),
                (deep ? BACKPROP_PASSES : ONE_LAYER_PASSES) / (samples.size() > 3 * samples.originals() ? 3 : 1),
                deep ? BACKPROP_STEPS : ONE_LAYER_STEPS,
                Blueprint.weights(head.blueprint().sizes()),
                effort,
                random);
        new Descent(head, samples, targets, random).run(schedule, alpha, recipe.noisy() ? NOISE : 0, progress);
        return head;
    }

    private NetworkHead head(Matrix.Format format, int outputs, int theta, Backprop.Output output) {
        int[] sizes = Blueprint.sizes(encoder.inputs(), recipe.hidden(), outputs);
        Blueprint blueprint = new Blueprint(recipe.network(), format, sizes, theta, output, recipe.rule(), false);
        return new NetworkHead(encoder, blueprint, blueprint.build());
    }

    private int[][] codes(int on, int off) {
        return codes(samples.classes(), on, off);
    }

    /** A target for each class, in which only that class's unit is on. */
    static int[][] codes(int classes, int on, int off) {
        int[][] codes = new int[classes][classes];
        for (int c = 0; c < classes; c++) {
            Arrays.fill(codes[c], off);
            codes[c][c] = on;
        }
        return codes;
    }
}
