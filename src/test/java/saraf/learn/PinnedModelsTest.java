package saraf.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import saraf.fixed.Fixed;
import saraf.learn.model.Signal;

/**
 * The checksum of a model for each network, task and signal. Tidying the code must change none. A change of method
 * changes some: copy the new ones from the failures, once the accuracy command has shown that it is a gain.
 */
class PinnedModelsTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/pinned-models.csv", numLinesToSkip = 1)
    void trainingGivesTheSameBytesAsEver(String data, String words, String checksum) {
        CRC32 crc = new CRC32();
        crc.update(train(data, Made.settings(words)).pack());
        assertThat(data + "," + words + "," + HexFormat.of().toHexDigits((int) crc.getValue()))
                .isEqualTo(data + "," + words + "," + checksum);
    }

    private static Model train(String data, Settings settings) {
        Made made = new Made(1);
        if (data.equals("stream")) {
            Clusterer clusterer = new Clusterer(settings);
            clusterer.learn(made.examples(Signal.INSTANT), Fixed.ONE / 4);
            return clusterer.learn(made.examples(Signal.INSTANT), Fixed.ONE).model();
        }
        Examples examples =
                switch (data) {
                    case "poses" -> made.examples(Signal.INSTANT);
                    case "hums" -> made.examples(Signal.WINDOW);
                    case "swings" -> made.examples(Signal.GESTURE);
                    case "overlapping" -> overlapping(made);
                    case "quantities" -> quantities(made);
                    default -> patterns();
                };
        return Trainer.train(examples, settings).model();
    }

    /** No candidate is perfect on these, so all are tried. */
    private static Examples overlapping(Made made) {
        Examples.Builder examples = Examples.builder(Made.CHANNELS);
        for (int lesson = 0; lesson < 7; lesson++) {
            String label = Made.NAMES.get(lesson % 3);
            examples.lesson(Integer.toString(lesson));
            made.pose(lesson % 4 / 2.0, 30).forEach(row -> examples.add(label, row));
        }
        return examples.build();
    }

    private static Examples quantities(Made made) {
        Examples.Builder examples = Examples.builder(Made.CHANNELS.subList(0, 3), Made.CHANNELS.subList(3, 6));
        made.gesture(0, 1).forEach(row -> examples.add(null, row));
        return examples.build();
    }

    private static Examples patterns() {
        return Examples.builder(List.of("a", "b", "c"), List.of("s", "t"))
                .add(null, "1", "1", "-1", "1", "-1")
                .add(null, "-1", "1", "1", "-1", "1")
                .add(null, "1", "-1", "1", "1", "1")
                .build();
    }
}
