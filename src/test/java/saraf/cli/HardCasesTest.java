package saraf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.cli.Ran.saraf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Data that breaks naive scaling or training, through the commands. */
class HardCasesTest extends Commands {
    @ParameterizedTest
    @ValueSource(strings = {"auto", "hebb", "perceptron", "delta", "backprop", "heteroassociative", "bam", "kohonen"})
    void aConstantColumnIsHarmless(String network) throws IOException {
        train(table("a,b,label", 60, i -> near(i % 2 * 20) + ",7," + name(i % 2)), "--network " + network);
        assertThat(labels("a,b\n0,7\n20,7\n")).containsExactly("low", "high");
    }

    @Test
    void oneClassIsToldFromEverythingElse() throws IOException {
        train(table("a,b,label", 60, i -> near(5) + "," + near(5) + ",only"), "");
        assertThat(labels("a,b\n5,5\n50,-50\n")).containsExactly("only", "");
    }

    @Test
    void aClassWithOneExampleIsLearntAndPointedOut() throws IOException {
        Path data = file(Files.readString(twoClasses()) + "-20,30,rare\n");
        assertThat(train(data, "")).contains("`rare` has only 1 row");
        assertThat(labels("a,b\n-20,30\n0,0\n")).containsExactly("rare", "low");
    }

    @Test
    void aClassAHundredTimesRarerIsNotDrowned() throws IOException {
        train(table("a,b,label", 2020, i -> near(i < 20 ? 4 : 0) + "," + near(0) + "," + name(i < 20 ? 1 : 0)), "");
        Path even = table("a,b,label", 400, i -> near(i % 2 * 4) + "," + near(0) + "," + name(i % 2));
        assertThat((Double) test(even).get("balanced_accuracy")).isGreaterThan(0.93);
    }

    @Test
    void millionthsCountBesideBillions() throws IOException {
        train(
                table("a,b,label", 120, i -> near(10 + i % 2 * 20) / 1e7 + "," + near(1000) * 1e6 + "," + name(i % 2)),
                "");
        assertThat(labels("a,b\n1e-6,1e9\n3e-6,1e9\n")).containsExactly("low", "high");
    }

    @Test
    void anOutlierNeitherSpoilsTrainingNorPassesForKnown() throws IOException {
        train(file(Files.readString(twoClasses()) + "5000,0,low\n"), "");
        assertThat(labels("a,b\n0,0\n10,10\n10,5000\n-1e30,10\n")).containsExactly("low", "high", "", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--radius 0.5", "--radius 0.5 --neighbourhood bubble"})
    void anOblongMapFitsAtAnyRadius(String radius) throws IOException {
        Path data = twoClasses();
        train(data, "--task cluster --grid 11x7 " + radius);
        assertThat(show()).containsEntry("grid", List.of(11, 7));
        assertThat((List<?>) show().get("units")).hasSize(77);
        assertThat((Double) test(data).get("quantisation_error")).isLessThan(0.15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hebb", "perceptron", "delta", "backprop", "kohonen"})
    void aMillionStepsNeitherOverflowNorStall(String network) throws IOException {
        Path data = twoClasses();
        train(data, "--encoding standard --epochs 8400 --network " + network);
        assertThat(test(data)).containsEntry("accuracy", 1);
    }

    @Test
    @Tag("heavy")
    void aMillionRowsTrain() throws IOException {
        train(table("a,b,label", 1_000_000, i -> near(i % 2 * 10) + "," + near(i % 2 * 10) + "," + name(i % 2)), "");
        assertThat(test(twoClasses())).containsEntry("accuracy", 1);
    }

    @Test
    void aCutAlteredOrNewerModelIsRefused() throws IOException {
        train(twoClasses(), "");
        byte[] bytes = Files.readAllBytes(model());
        Files.write(model(), Arrays.copyOf(bytes, bytes.length / 2));
        assertThat(saraf("show", model()).refused()).contains("is damaged");
        bytes[bytes.length / 2] ^= 1;
        Files.write(model(), bytes);
        assertThat(saraf("predict", model(), twoClasses()).refused()).contains("is damaged");
        bytes[9] = 99;
        Files.write(model(), bytes);
        assertThat(saraf("test", model(), twoClasses()).refused()).contains("version 99", "upgrade");
    }

    @ParameterizedTest
    @CsvSource({"--hidden 5000,limit of 4096", "--grid 100x100,smaller grid", "--rate 0,--rate cannot be '0'"})
    void sizesPastTheLimitsAreRefused(String option, String message) throws IOException {
        assertThat(saraf("train", twoClasses(), "-o", model(), option).refused())
                .contains(message);
    }

    @Test
    void tooManyColumnsOrClassesAreRefused() throws IOException {
        assertThat(saraf("train", file("1,".repeat(5000) + "x\n"), "-o", model())
                        .refused())
                .contains("5,000 columns is over the limit of 4,096");
        assertThat(saraf("train", table("a,label", 300, i -> near(0) + ",c" + i), "-o", model())
                        .refused())
                .contains("257 classes is over the limit of 256");
    }

    @Test
    void aFailedTrainLeavesTheModelAndNeverOverwritesData() throws IOException {
        Path data = twoClasses();
        train(data, "");
        byte[] before = Files.readAllBytes(model());
        String text = Files.readString(data);
        assertThat(saraf("train", file(text + "1,NaN,low\n"), "-o", model()).refused())
                .contains("line 122, column 2 (b)");
        assertThat(saraf("train", data, "-o", data).refused()).contains("would be lost");
        assertThat(model()).hasBinaryContent(before);
        assertThat(data).hasContent(text);
    }

    @Test
    void testCountsEveryWindowThatPredictDecides() throws IOException {
        Path log = table("a,label", 1200, i -> near(i / 100 % 2 * 10) + "," + name(i / 100 % 2));
        train(log, "--window 20 --hop 5");
        assertThat(saraf("predict", model(), log).succeeded().lines()).hasSize(1 + 237);
        assertThat(test(log)).containsEntry("examples", 237).containsEntry("mixed_windows", 33);
        // Three windows span each of the 11 changes, and the one that is split evenly goes to the later class.
        assertThat(saraf("test", model(), log).succeeded())
                .containsPattern("low +118 ")
                .containsPattern("high +119 ");
    }

    @Test
    void testNamesALostClassBesideTheAccuracy() throws IOException {
        train(twoClasses(), "");
        Path data = table("a,b,label", 100, i -> "0,0," + name(i < 98 ? 0 : 1));
        assertThat(saraf("test", model(), data).succeeded())
                .contains("Accuracy 98%, balanced accuracy 50%. Mostly missed: high (0 of 2 recognised).");
        assertThat(test(data)).containsEntry("missed", List.of("high"));
    }
}
