package saraf.learn.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.Limits;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;
import saraf.signal.Scaler;
import saraf.signal.features.MotionFeatures;

/**
 * All that a model is, as plain immutable data, in the order that a decision passes through it.
 *
 * @param classifier null for the anomaly task, which is novelty alone
 * @param outputs scales the targets, of which there may be none
 * @param gates for each class, the least strength at which a live gesture counts
 * @param sharpness what scores are multiplied by before softmax turns them into confidences: an inverse temperature
 * @param source the fingerprint of the examples and settings that it was trained on
 */
public record Pipeline(
        Task task,
        List<String> channels,
        List<String> targets,
        List<String> labels,
        Segmentation segmentation,
        Preprocessor preprocessor,
        @Nullable Classifier classifier,
        Novelty novelty,
        GestureTemplates templates,
        Scaler outputs,
        int[] gates,
        int sharpness,
        long source,
        InputScale scale) {
    /** The version of the model file whose layout {@link #pack} writes. */
    public static final int FORMAT = 2;

    Pipeline with(Preprocessor otherPreprocessor, Novelty otherNovelty) {
        return new Pipeline(
                task,
                channels,
                targets,
                labels,
                segmentation,
                otherPreprocessor,
                classifier,
                otherNovelty,
                templates,
                outputs,
                gates,
                sharpness,
                source,
                scale);
    }

    public byte[] pack() {
        Packer out = new Packer().put(task).put(channels).put(targets).put(labels);
        segmentation.write(out);
        preprocessor.write(out);
        out.put(classifier != null);
        if (classifier != null) {
            classifier.encoder().write(out.put(classifier.kind()));
            classifier.write(out);
        }
        novelty.write(out);
        if (segmentation.signal() == Signal.GESTURE) {
            templates.write(out);
        }
        outputs.write(out);
        scale.write(out.put(gates).put(sharpness).putLong(source));
        return out.bytes();
    }

    public static Pipeline unpack(byte[] bytes, int format) {
        Unpacker in = new Unpacker(bytes, format);
        Task task = in.constant(Task.class);
        List<String> channels = in.texts();
        List<String> targets = in.texts();
        List<String> labels = in.texts();
        Segmentation segmentation = Segmentation.read(in);
        Pipeline pipeline = new Pipeline(
                task,
                channels,
                targets,
                labels,
                segmentation,
                Preprocessor.read(in),
                in.flag() ? Classifier.read(in) : null,
                Novelty.read(in),
                format > 1 && segmentation.signal() == Signal.GESTURE
                        ? GestureTemplates.read(in, channels.size())
                        : GestureTemplates.NONE,
                Scaler.read(in),
                in.ints(),
                in.number(),
                in.longNumber(),
                InputScale.read(in, channels, labels.size()));
        in.require(pipeline.channels.size() == pipeline.preprocessor.readings().columns()
                && pipeline.targets.size() == pipeline.outputs.columns());
        in.require((pipeline.preprocessor.features() == null) == (pipeline.segmentation.signal() == Signal.INSTANT));
        in.require(pipeline.novelty.fits(
                pipeline.labels.size(), pipeline.preprocessor.values().columns()));
        in.require(pipeline.gates.length <= 1 || pipeline.gates.length == pipeline.labels.size());
        List<GestureTemplates.OfClass> templates = pipeline.templates.classes();
        in.require(templates.isEmpty() || templates.size() == labels.size());
        MotionFeatures motion = pipeline.preprocessor.motion();
        in.require(motion == null
                || motion.kernels().size() == 0
                || motion.kernels().length() <= Limits.WINDOW);
        return pipeline;
    }
}
