package saraf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static saraf.cli.Ran.saraf;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import saraf.cli.terminal.ProgressBar;
import saraf.learn.Settings;

class FileCommandsTest extends Commands {
    private static final String OR = "x1,x2,t\n-1,-1,-1\n-1,1,1\n1,-1,1\n1,1,1\n";

    /** Four recordings of 100 rows: slow, fast, slow, fast. */
    private Path waves(int milliseconds) throws IOException {
        return table("recording,millis,x,label", 400, i -> {
            boolean fast = i / 100 % 2 == 1;
            return "r" + i / 100 + "," + i * milliseconds + "," + near(20 * Math.sin(i * (fast ? 1.3 : 0.3))) + ","
                    + (fast ? "fast" : "slow");
        });
    }

    @Test
    void tracesHomeworkAndShowsItsWeights() throws IOException {
        assertThat(train(file(OR), "--network hebb --textbook --trace").replaceAll(" +", " "))
                .contains("Took the column 't' for the label", "1 (1, 1) 1 3 1 (1, 1) 1 (2, 2) 2");
        assertThat(show())
                .containsEntry("network", "hebb")
                .containsEntry("channels", List.of("x1", "x2"))
                .containsEntry("weights", List.of(List.of(2), List.of(2)))
                .containsEntry("bias", List.of(2));
        assertThat(labels(OR)).containsExactly("-1", "1", "1", "1");
    }

    @Test
    void scoresByTheLikeliestClassAndCountsUnknownBesideIt() throws IOException {
        train(twoClasses(), "");
        Path data = file("a,b,label\n0,0,low\n10,10,low\n10,10,high\n90,90,high\n10,9,high\n");
        Map<String, Object> score = test(data);
        assertThat(score)
                .containsEntry("accuracy", 0.8)
                .containsEntry("balanced_accuracy", 0.75)
                .containsEntry("unknown", 0.2)
                .containsEntry("confusion", List.of(List.of(1, 1), List.of(0, 3)));
        assertThat(saraf("test", model(), data).succeeded().replaceAll(" +", " "))
                .contains("Accuracy 80%, balanced accuracy 75%.", "high 3 75% 100% 33.3%");
    }

    @Test
    void countsAnUntaughtClassAsWrong() throws IOException {
        train(twoClasses(), "");
        assertThat(test(file("a,b,label\n0,0,low\n-50,50,other\n")))
                .containsEntry("accuracy", 0.5)
                .containsEntry("labels", List.of("low", "high", "other"));
    }

    @Test
    void scoresAnomaliesByFaultsAndFalseAlarms() throws IOException {
        train(twoClasses(), "--task anomaly");
        assertThat(test(file("a,b,label\n0,0,normal\n10,10,normal\n-40,40,jam\n0,0,leak\n")))
                .containsEntry("faults_caught", 0.5)
                .containsEntry("false_alarms", 0);
    }

    @Test
    void recallsTargetsBothWays() throws IOException {
        Path pairs = file("a1,a2,a3,a4,b1,b2\n1,-1,1,-1,1,1\n1,1,-1,-1,1,-1\n");
        train(pairs, "--network bam --targets b1,b2 --textbook");
        assertThat(saraf("predict", model(), pairs).succeeded()).isEqualTo("b1,b2\n1,1\n1,-1\n");
        assertThat(saraf("predict", model(), file("b2,b1\n-1,1\n"), "--reverse").succeeded())
                .isEqualTo("a1,a2,a3,a4\n1,1,-1,-1\n");
        assertThat(test(file("a1,a2,a3,a4,b1,b2\n1,-1,1,-1,1,1\n1,1,-1,-1,1,1\n")))
                .containsEntry("exact", 0.5)
                .containsEntry("rmse", 1)
                .containsEntry("mae", 0.5);
    }

    @Test
    void namesEachWindowByItsRecordingAndFirstRow() throws IOException {
        train(waves(10), "--window 400ms --hop 30");
        assertThat(saraf("predict", model(), waves(10)).succeeded().lines().skip(1))
                .map(line -> line.replaceAll("(\\w+,\\d+),\\w*(,\\w+).*", "$1$2"))
                .hasSize(12)
                .startsWith("r0,0,slow", "r0,30,slow", "r0,60,slow", "r1,0,fast");
    }

    @Test
    void predictsFromStandardInputAndKeepsWhatCameBeforeABadRow() throws IOException {
        train(twoClasses(), "");
        InputStream before = System.in;
        try {
            System.setIn(new ByteArrayInputStream("0 0\n10 10\n3\n".getBytes(UTF_8)));
            Ran ran = saraf("predict", model(), "-");
            assertThat(ran.refused()).contains("standard input, line 3");
            assertThat(ran.out()).contains("\n,0,low,low,", "\n,1,high,high,");
        } finally {
            System.setIn(before);
        }
    }

    @Test
    void trainsTheSameModelFromAFileSavedOtherwise() throws IOException {
        Path clean = twoClasses();
        train(clean, "");
        byte[] expected = Files.readAllBytes(model());
        String saved = Files.readString(clean).replace(',', ';').replace('.', ',');
        train(file("\ufeffMy log\r\n" + saved.replace("\n", ";\r\n")), "");
        assertThat(model()).hasBinaryContent(expected);
    }

    @Test
    void drawsALabelledMap() throws IOException {
        train(twoClasses(), "--network kohonen --grid 1x2");
        assertThat(saraf("show", model()).succeeded()).containsPattern("\n +(low +high|high +low)\n");
    }

    @Test
    void hasAnOptionForEverySetting() {
        assertThat(saraf("train --help").succeeded())
                .contains(Settings.NAMES.stream().map(name -> "--" + name).toList());
    }

    @Test
    void showsAStackTraceOnlyWhenAsked() {
        assertThat(saraf("show", model()).refused()).hasLineCount(1).startsWith("saraf: there is no model at");
        assertThat(saraf("show", model(), "--verbose").refused()).contains("\tat saraf.");
        assertThat(saraf("trian").refused()).contains("Did you mean: saraf train");
    }

    @Test
    void failsWhenItsResultCannotBeWritten() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        assertThat(Main.run(closed, new PrintWriter(new StringWriter()), "lesson"))
                .isEqualTo(1);
    }

    @Test
    void drawsAProgressBarAndWipesIt() {
        StringWriter terminal = new StringWriter();
        try (ProgressBar bar = new ProgressBar(new PrintWriter(terminal), 0)) {
            bar.reached(50);
            bar.reached(50);
        }
        assertThat(terminal).hasToString("\rTraining [" + "#".repeat(20) + " ".repeat(20) + "] 50%\r\u001b[K");
    }
}
