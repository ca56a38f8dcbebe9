package saraf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.cli.Ran.saraf;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MistakesTest extends Commands {
    private List<String> mistakes(Path data) throws IOException {
        Path list = folder.resolve("wrong.csv");
        saraf("test", model(), data, "--mistakes", list).succeeded();
        return Files.readString(list).replace(data.toString(), "DATA").lines().toList();
    }

    private String page(Path data) throws IOException {
        Path page = folder.resolve("report.html");
        saraf("test", model(), data, "--report", page).succeeded();
        return Files.readString(page);
    }

    private Map<String, Object> report(Path data) throws IOException {
        return JSON.std.mapFrom(page(data).split("id=\"data\">")[1].split("</script>")[0]);
    }

    private static List<Map<?, ?>> maps(Object list) {
        return ((List<?>) list).stream().<Map<?, ?>>map(Map.class::cast).toList();
    }

    /** Recordings of 100 rows, slow and fast in turn. One of them can have the other's label. */
    private Path waves(int mislabelled) throws IOException {
        return table("recording,millis,x,noise,label", 1200, i -> {
            boolean fast = i / 100 % 2 == 1;
            return "r" + i / 100 + "," + i * 10 + "," + near(20 * Math.sin(i * (fast ? 1.3 : 0.3))) + "," + near(0)
                    + "," + (fast == (i / 100 != mislabelled) ? "fast" : "slow");
        });
    }

    @Test
    void listsWrongRowsByTheirLinesInTheFile() throws IOException {
        train(twoClasses(), "");
        assertThat(mistakes(file("My log\na,b,label\n0,0,low\n\n10,9.5,low\n# a remark\n90,90,high\n0,1,=other\n")))
                .map(line -> line.replaceAll("(no|yes),[\\d.]+,[\\d.]+", "$1"))
                .containsExactly(
                        "file,line,last_line,recording,row,label,best,unknown,confidence,novelty,a,b",
                        "DATA,5,5,,1,low,high,no,10,9.5",
                        "DATA,8,8,,3,'=other,low,no,0,1");
        assertThat(mistakes(file("a,b,label\n0,0,low\n"))).hasSize(1);
    }

    @Test
    void listsWrongRecordingsAndWindowsByTheirFirstAndLastLines() throws IOException {
        train(waves(-1), "--signal gesture");
        assertThat(mistakes(waves(2)).stream().skip(1))
                .singleElement()
                .asString()
                .startsWith("DATA,202,301,r2,0,fast,slow,");
        train(waves(-1), "--window 40 --hop 50");
        assertThat(mistakes(waves(2)).stream().skip(1))
                .map(line -> line.replaceAll(",fast,slow,.*", ""))
                .containsExactly("DATA,202,241,r2,0", "DATA,252,291,r2,50");
    }

    @Test
    void listsMissedFaultsFalseAlarmsAndWrongTargets() throws IOException {
        train(twoClasses(), "--task anomaly");
        assertThat(mistakes(file("a,b,label\n0,0,normal\n50,-50,normal\n-40,40,jam\n0,0,leak\n")).stream()
                        .skip(1))
                .map(line -> line.replaceAll(",no,.*", ""))
                .containsExactly("DATA,3,3,,1,normal,anomaly", "DATA,5,5,,3,leak,normal");
        train(file("a1,a2,t1\n1,-1,1\n-1,1,-1\n"), "--network bam --textbook");
        assertThat(mistakes(file("a1,a2,t1\n1,-1,1\n-1,1,1\n")))
                .containsExactly("file,line,predicted_t1,a1,a2,t1", "DATA,3,-1,-1,1,1");
    }

    @Test
    void neverWritesOverData() throws IOException {
        Path data = twoClasses();
        Path other = file("a,b,label\n0,0,low\n");
        train(data, "");
        assertThat(saraf("test", model(), data, "--mistakes", data).refused()).contains("among the data");
        assertThat(saraf("test", model(), "--mistakes", other, data).refused()).contains("would be lost");
        assertThat(saraf("test", model(), data, "--report", model()).refused()).contains("would be lost");
        List<String> earlier = mistakes(data);
        saraf("test", model(), file("a,b,label\n0,0,high\n0,?,low\n"), "--mistakes", folder.resolve("wrong.csv"))
                .refused();
        assertThat(Files.readAllLines(folder.resolve("wrong.csv"))).isEqualTo(earlier);
    }

    @Test
    void findsTheChannelThatMattersAndPutsTypicalExamplesBesideAMistake() throws IOException {
        train(waves(-1), "--window 40 --hop 20");
        Map<String, Object> report = report(waves(2));
        List<Map<?, ?>> channels = maps(report.get("importances"));
        assertThat(channels).<Object>map(channel -> channel.get("name")).containsExactly("x", "noise");
        assertThat(((Number) channels.get(0).get("loss")).doubleValue()).isGreaterThan(0.25);
        assertThat(((Number) channels.get(1).get("loss")).doubleValue()).isBetween(-0.05, 0.05);
        Map<?, ?> mixup = maps(report.get("mixups")).get(0);
        assertThat(List.of(mixup.get("label"), mixup.get("best"), mixup.get("count")))
                .isEqualTo(List.of("fast", "slow", 4));
        assertThat(List.of(mixup.get("typical"), mixup.get("other")))
                .allMatch(shown -> shown.toString().contains(", lines "));
    }

    @Test
    void foretellsWhatTrainingWithAnotherSensitivityGives() throws IOException {
        Path taught = twoClasses();
        Path data = table("a,b,label", 200, i -> 2 * near(0) + "," + 2 * near(0) + ",low");
        train(taught, "--sensitivity 0.5");
        Object flagged = maps(report(data).get("sensitivities")).stream()
                .filter(row -> row.get("value").equals(2))
                .findFirst()
                .orElseThrow()
                .get("flagged");
        train(taught, "--sensitivity 2");
        long unknown =
                labels(Files.readString(data)).stream().filter(String::isEmpty).count();
        assertThat(unknown).isBetween(20L, 180L);
        assertThat(((List<?>) flagged)
                        .stream().mapToLong(count -> (Integer) count).sum())
                .isEqualTo(unknown);
    }

    @Test
    void aNameCannotEndThePagesData() throws IOException {
        train(twoClasses(), "");
        Path data = file("a,b,label\n0,0,low\n0,0,</script><b>\n");
        assertThat(page(data)).doesNotContain("<b>", "http://", "https://");
        assertThat(report(data)).containsEntry("labels", List.of("low", "high", "</script><b>"));
    }

    @Test
    void keepsCellsAsTheyAreWrittenAndTextAsText() throws IOException {
        train(twoClasses(), "");
        Path data = file("time,a,b,label,note\n09:00:00.020,-0.50,0,low,=1+1\n");
        assertThat(saraf("predict", model(), data, "--keep time,label,a,note").succeeded())
                .matches(
                        "recording,row,label,best,confidence,novelty,time,input_label,a,note\n,0,low,low,.*,09:00:00.020,low,-0.50,'=1\\+1\n");
        assertThat(saraf("predict", model(), file("1712.5,10,10\n"), "--keep 1").succeeded())
                .contains(",high,")
                .endsWith(",1712.5\n");
        assertThat(saraf("predict", model(), data, "--keep when").refused()).contains("no column 'when' to keep");
    }

    @Test
    void keepsTheCellsOfAWindowsFirstRow() throws IOException {
        train(waves(-1), "--window 40 --hop 50");
        assertThat(saraf("predict", model(), waves(-1), "--keep millis")
                        .succeeded()
                        .lines()
                        .skip(1))
                .map(line -> line.replaceAll("(\\w+,\\d+),.*,", "$1,"))
                .startsWith("r0,0,0", "r0,50,500", "r1,0,1000");
    }
}
