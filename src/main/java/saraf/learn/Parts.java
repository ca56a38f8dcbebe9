package saraf.learn;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.fixed.Curves;
import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.signal.Scaler;

/**
 * A model's working parts, in the order that a decision passes through them. They hold scratch space, so each decider
 * has its own.
 *
 * @param head null for the anomaly task, which is novelty alone
 * @param outputs scales the targets, of which there may be none
 * @param gates for each class, how brisk a live gesture must be to count
 * @param sharpness what scores are multiplied by before they become confidences
 */
record Parts(
        Task task,
        List<String> channels,
        List<String> targets,
        List<String> labels,
        Slicing slicing,
        Front front,
        @Nullable Head head,
        Novelty novelty,
        Scaler outputs,
        int[] gates,
        int sharpness,
        long source) {
    private static final Scaler NO_OUTPUTS = new Scaler(new long[0], new long[0]);

    // The usual example leads its runner-up by this much after sharpening, which is a confidence of 98%.
    private static final int USUAL_LEAD = 4 * Fixed.ONE;

    static Parts of(
            Examples examples,
            Settings settings,
            Sampling sampling,
            List<String> labels,
            @Nullable Head head,
            Novelty novelty) {
        int sharpness =
                head == null || head.kind() == NetworkKind.BACKPROP ? Fixed.ONE : sharpness(head, sampling.samples());
        return new Parts(
                settings.task(),
                examples.channels(),
                List.of(),
                labels,
                sampling.slicing(),
                sampling.front(),
                head,
                novelty,
                NO_OUTPUTS,
                sampling.gates(),
                sharpness,
                examples.fingerprint(settings));
    }

    static Parts ofTargets(Examples examples, Settings settings, Scaler inputs, NetworkHead head, Scaler outputs) {
        return new Parts(
                Task.CLASSIFY,
                examples.channels(),
                examples.targets(),
                List.of(),
                Slicing.rows(examples),
                Front.ofRows(inputs),
                head,
                Novelty.NONE,
                outputs,
                new int[0],
                Fixed.ONE,
                examples.fingerprint(settings));
    }

    private static int sharpness(Head head, Samples samples) {
        int[] leads = Arrays.stream(samples.thinned(256).rows())
                .mapToInt(row -> lead(head.scores(row)))
                .sorted()
                .toArray();
        return Math.max(1, Fixed.ratio(USUAL_LEAD, Math.max(1, leads[leads.length / 2])));
    }

    private static int lead(int[] scores) {
        int best = Curves.largest(scores);
        int top = scores[best];
        // A lone unit's rival is its own opposite.
        scores[best] = scores.length == 1 ? -top : -Fixed.MAX;
        return Math.abs(Fixed.subtract(top, scores[Curves.largest(scores)]));
    }

    byte[] pack() {
        Packer out = new Packer().put(task).put(channels).put(targets).put(labels);
        slicing.write(out);
        front.write(out);
        out.put(head != null);
        if (head != null) {
            head.write(out);
        }
        novelty.write(out);
        outputs.write(out);
        return out.put(gates).put(sharpness).putLong(source).bytes();
    }

    static Parts unpack(byte[] bytes, int format) {
        Unpacker in = new Unpacker(bytes, format);
        Parts parts = new Parts(
                in.constant(Task.class),
                in.texts(),
                in.texts(),
                in.texts(),
                Slicing.read(in),
                Front.read(in),
                in.flag() ? Head.read(in) : null,
                Novelty.read(in),
                Scaler.read(in),
                in.ints(),
                in.number(),
                in.longNumber());
        in.require(parts.channels.size() == parts.front.readings().columns()
                && parts.targets.size() == parts.outputs.columns());
        in.require((parts.front.motion() == null) == (parts.slicing.signal() == Signal.INSTANT));
        in.require(parts.novelty.fits(parts.labels.size(), parts.front.values().columns()));
        in.require(parts.gates.length <= 1 || parts.gates.length == parts.labels.size());
        return parts;
    }
}
