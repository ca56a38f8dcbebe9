package saraf.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.Mistake;
import saraf.fixed.Random;
import saraf.learn.Decider;
import saraf.learn.Made;
import saraf.learn.Model;
import saraf.learn.model.Signal;

/** The files in format-1 stand for what users have saved: they are never made again, and must decide as they did. */
class ModelFileTest {
    private static final Path SAVED = Path.of("src/test/resources/format-1");

    @ParameterizedTest
    @CsvSource({
        "hebb",
        "perceptron",
        "delta",
        "backprop",
        "heteroassociative",
        "bam",
        "kohonen",
        "clusters",
        "windows",
        "gestures",
        "anomaly"
    })
    void aSavedModelDecidesAsItDid(String name) throws IOException {
        Model model = ModelFile.load(SAVED.resolve(name + ".saraf"));
        assertThat(name + " " + decisions(model)).isIn(Files.readAllLines(SAVED.resolve("decisions.txt")));
        assertThat(decisions(ModelFile.parse(ModelFile.bytes(model), name)))
                .as("saved again")
                .isEqualTo(decisions(model));
    }

    @ParameterizedTest
    @CsvSource({"backprop", "kohonen", "delta", "anomaly", "clusters", "windows", "gestures"})
    void nonsenseUnderAGoodChecksumIsRefusedOrHarmless(String name) throws IOException {
        byte[] saved = Files.readAllBytes(SAVED.resolve(name + ".saraf"));
        byte[][] formats = {saved, ModelFile.bytes(ModelFile.parse(saved, name))};
        Random random = new Random(1);
        int refused = 0;
        for (int attempt = 0; attempt < 480; attempt++) {
            byte[] bytes = formats[attempt % 2].clone();
            // Most of a large model is weights, so the sizes near its two ends are hit more often than their share.
            int reach = random.below(Math.min(bytes.length, new int[] {64, 512, bytes.length}[attempt % 3]));
            bytes[random.below(4) > 0 ? reach : bytes.length - 1 - reach] = (byte) random.next();
            CRC32 crc = new CRC32();
            crc.update(bytes, 0, bytes.length - Integer.BYTES);
            ByteBuffer.wrap(bytes).putInt(bytes.length - Integer.BYTES, (int) crc.getValue());
            try {
                decisions(ModelFile.parse(bytes, name));
            } catch (Mistake refusal) {
                assertThat(refusal).hasMessageStartingWith(name);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    /** The class, confidence and novelty of the last decision on each of four recordings. */
    static List<String> decisions(Model model) {
        Made made = new Made(2);
        Decider decider = model.decider();
        List<String> decisions = new ArrayList<>();
        for (int kind = 0; kind < 4; kind++) {
            Signal signal = model.signal();
            Made.decide(
                    model,
                    decider,
                    signal == Signal.WINDOW ? made.hum(7 * (kind + 1), 250) : made.recording(signal, kind));
            decisions.add(model.labels().get(decider.best()) + " " + decider.confidence() + " " + decider.novelty());
        }
        return decisions;
    }
}
