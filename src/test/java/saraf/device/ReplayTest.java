package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.cli.Main;
import saraf.data.Dataset;
import saraf.learn.Examples;
import saraf.store.ModelFile;

class ReplayTest {
    private static final String SENSOR = "[[sensors]]\ntype = 'mpu6050'\n[learn]\n";

    @TempDir
    Path folder;

    private final Random random = new Random(1);

    private String saraf(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        assertThat(Main.run(new PrintWriter(out), new PrintWriter(err), args))
                .as(err::toString)
                .isZero();
        return out.toString();
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    /** Gives the decisions. */
    private String replay(String learn, CharSequence table) throws IOException {
        Files.writeString(folder.resolve("a.toml"), SENSOR + learn);
        Files.writeString(folder.resolve("in.csv"), table);
        Files.deleteIfExists(folder.resolve("out"));
        saraf("run", file("a.toml"), "--state", file("state"), "--replay", file("in.csv"), "--decisions", file("out"));
        return Files.readString(folder.resolve("out"));
    }

    private String predict() {
        return saraf("predict", file("state/model.saraf"), file("in.csv"));
    }

    private List<String> savedRows() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("state/examples.csv"));
        return lines.subList(0, lines.size() - 1);
    }

    private static List<String> labels(String decisions) {
        return decisions.lines().skip(1).map(line -> line.split(",", -1)[2]).toList();
    }

    private String tone(String recording, int rows, double pitch, String label) {
        StringBuilder table = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            double value = 1000 * Math.sin(row * pitch) + 10 * random.nextGaussian();
            table.append(recording + "," + Math.round(value) + "," + random.nextInt(20) + "," + label + "\n");
        }
        return table.toString();
    }

    @Test
    void aLabelOnASingleRowCountsAndTrainingFinishesBeforeTheNext() throws IOException {
        String decisions = replay("", "x,y,label\n0,9,a\n9,0,b\n9,0,\n0,9,\n5,-9,c\n5,-9,\n0,0,d\n");

        assertThat(decisions.lines().skip(1).map(line -> line.substring(0, 5)))
                .containsExactly(",2,b,", ",3,a,", ",5,c,");
        assertThat(savedRows()).containsExactly("lesson,x,y,label", "1,0,9,a", "2,9,0,b", "3,5,-9,c", "4,0,0,d");
    }

    @Test
    void aTableThatIsRefusedTeachesNothing() throws IOException {
        replay("", "x,label\n1,a\n");

        assertThatThrownBy(() -> replay("", "x,label\n" + "2,b\n3,c\n".repeat(2000) + "oops,c\n"))
                .hasMessageContaining("line 4002");
        assertThat(savedRows()).containsExactly("lesson,x,label", "1,1,a");
    }

    @Test
    void aSecondRunFindsTheColumnsByName() throws IOException {
        replay("", "x,y,label\n0,9,a\n9,0,b\n");

        assertThat(labels(replay("", "Y,other,X\n9,7,0\n0,3,9\n"))).containsExactly("a", "b");
    }

    @Test
    void aTableThatChangesLabelAtEveryRowKeepsEveryRow() throws IOException {
        replay("network = 'perceptron'", "x,label\n" + "1,a\n2,b\n".repeat(1000));

        assertThat(savedRows()).hasSize(2001);
        assertThat(folder.resolve("state/history/index.txt"))
                .content()
                .hasLineCount(51)
                .contains(" 1,951 lessons\n");
    }

    @Test
    void windowedDecisionsEqualThoseOfPredict() throws IOException {
        String header = "recording,x,y,label\n";
        replay("window = 32\nhop = 7", header + tone("a", 400, 0.3, "slow") + tone("b", 400, 1.1, "fast"));

        String decisions = replay(
                "window = 32\nhop = 7",
                header
                        + tone("c", 46, 1.1, "")
                        + tone("short", 31, 0.3, "")
                        + tone("d", 32, 0.3, "")
                        + tone("e", 38, 2.9, ""));

        assertThat(labels(decisions)).containsExactly("fast", "fast", "fast", "slow", "");
        assertThat(decisions).isEqualTo(predict());
    }

    @Test
    void aModelFromTrainBringsItsOwnSignal() throws IOException {
        String header = "recording,x,y,label\n";
        Files.writeString(folder.resolve("t.csv"), header + tone("a", 400, 0.3, "slow") + tone("b", 400, 1.1, "fast"));
        Files.createDirectory(folder.resolve("state"));
        saraf("train", file("t.csv"), "--window", "32", "-o", file("state/model.saraf"));

        assertThat(replay("", header + tone("c", 48, 0.3, ""))).hasLineCount(4).isEqualTo(predict());
    }

    @Test
    void aLabelledRecordingIsOneWholeGestureAndALongOneIsSearched() throws IOException {
        String burst = tone("long", 300, 0, "b") + tone("long", 80, 0.3, "b");
        replay(
                "signal = 'gesture'",
                "recording,x,y,label\n" + tone("1", 90, 0.3, "a") + tone("2", 70, 0, "a") + burst.repeat(3)
                        + tone("long", 100, 0, "b"));

        Examples saved = Dataset.read(folder.resolve("state/examples.csv")).examples();
        assertThat(saved.recordings())
                .extracting(one -> saved.label(one.start()))
                .containsExactly(0, 0, 1, 1, 1);
        assertThat(saved.recordings()).extracting(Examples.Recording::length).startsWith(90, 70);
    }

    @Test
    void windowsAtARateThatIsTooLowAreRefused() throws IOException {
        replay("window = 8", timed(10, "a"));

        assertThatThrownBy(() -> replay("window = 8", timed(100, "")))
                .hasMessageContaining("data of 10 samples a second is too slow to stand for data of 100");
    }

    private String timed(int milliseconds, String label) {
        return IntStream.range(0, 100)
                .mapToObj(row -> row * milliseconds + "," + random.nextInt(9) + "," + label + "\n")
                .collect(Collectors.joining("", "time (ms),x,label\n", ""));
    }

    @Test
    void aClusteringThatIsOpenAtTheEndIsFinishedAndSaved() throws IOException {
        replay("task = 'cluster'\ngrid = '1x2'", "x,y\n" + "1,1\n".repeat(20) + "9,9\n".repeat(20));

        assertThat(labels(replay("task = 'cluster'\ngrid = '1x2'", "x,y\n1,1\n9,9\n")))
                .containsExactlyInAnyOrder("cluster-1", "cluster-2");
    }

    @Test
    void anomaliesAreLearntForTheSetTimeOrFromRowsLabelledNormal() throws IOException {
        String learn = "task = 'anomaly'\nseconds = 1";
        String first = "x,label\n" + "10,\n11,\n".repeat(50) + "10,\n50,anomaly\n";

        assertThat(labels(replay(learn, first))).containsExactly("normal", "anomaly");
        assertThat(labels(replay(learn, "x,label\n" + "50,normal\n51,normal\n".repeat(20) + "50,\n10,\n900,\n")))
                .containsExactly("normal", "normal", "anomaly");
    }

    @Test
    void aStreamGivesADecisionForEveryLineAndEndsWithItsInput() throws IOException {
        replay("", "x,y,label\n0,9,a\n9,0,b\n");
        Files.delete(folder.resolve("state/model.saraf"));
        Files.delete(folder.resolve("out"));
        Files.writeString(folder.resolve("in.csv"), "x,y\n" + "0,9\n9,0\n".repeat(1500));
        Files.writeString(
                folder.resolve("b.toml"),
                "[[sensors]]\ntype = 'stream'\nchannels = ['x', 'y']\npath = '" + file("in.csv") + "'");

        saraf("run", file("b.toml"), "--state", file("state"), "--decisions", file("out"));

        assertThat(folder.resolve("out")).hasContent(predict());
    }

    @Test
    void badLinesOfAStreamCostNoGoodOne() throws IOException {
        replay("", "x,y,label\n0,9,a\n9,0,b\n");
        Files.writeString(folder.resolve("in.csv"), ("0,9\n9,0\n".repeat(5) + "0,oops\n").repeat(1000));
        Files.writeString(
                folder.resolve("b.toml"),
                "[[sensors]]\ntype = 'stream'\nchannels = ['x', 'y']\npath = '" + file("in.csv") + "'");
        saraf("run", file("b.toml"), "--state", file("state"), "--decisions", file("out"));
        assertThat(labels(Files.readString(folder.resolve("out")))).hasSize(10_000);
    }

    @Test
    void aModelFromTrainGoesOnLearningUnlessItsExamplesWereLeftOut() throws IOException {
        Files.writeString(folder.resolve("t.csv"), "x,label\n" + "1,a\n20,b\n40,c\n".repeat(2));
        Files.createDirectory(folder.resolve("state"));
        saraf("train", file("t.csv"), "-o", file("state/model.saraf"));
        assertThat(labels(replay("", "x,label\n60,d\n1,\n20,\n40,\n60,\n"))).containsExactly("a", "b", "c", "d");

        saraf("train", file("t.csv"), "--no-examples", "-o", file("bare.saraf"));
        assertThat(ModelFile.read(folder.resolve("bare.saraf")).examples()).isEmpty();
    }

    @Test
    void aReplayFiresNoActionAndItsDecisionsAreInTheHistory() throws IOException {
        replay("smoothing = 0\n[[actions]]\nwhen = '=b'", "x,label\n1,a\n20,=b\n1,\n20,\n99,\n");
        assertThat(saraf("history", file("a.toml"), "--state", file("state"), "--since", "1h")
                        .lines())
                .map(line -> line.replaceFirst("^\\d{4}-\\d\\d-\\d\\dT[\\d:.]{12}[-+]\\d\\d:\\d\\d,", ""))
                .containsExactly(
                        "time,kind,label,note", "start,,replay", "decision,a,", "decision,'=b,", "unknown,,", "stop,,");
    }
}
