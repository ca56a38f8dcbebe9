package saraf.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import saraf.fixed.Reading;
import saraf.learn.model.Signal;

class RecordingsTest extends Tables {
    private static final String BLOCK = "1,2\n4,1\n2,7\n8,3\n3,3\n5,9\n";

    private static String timed(String name, int rows, IntFunction<Object> time) {
        return IntStream.range(0, rows)
                .mapToObj(i -> time.apply(i) + "," + i % 7 + ",a")
                .collect(Collectors.joining("\n", name + ",x,label\n", "\n"));
    }

    private String rate(String text) throws IOException {
        return Reading.format(read(text).examples().rate());
    }

    private static ReadOptions as(Signal signal) {
        return new ReadOptions().signal(signal);
    }

    @Test
    void takesBlocksBetweenEmptyLinesForGestures() throws IOException {
        Dataset data = Dataset.read(file("punch.csv", "x,y\n" + BLOCK + "\n" + BLOCK + "0,0\n\n" + BLOCK + "\n"));
        assertThat(lengths(data)).containsExactly(6, 7, 6);
        assertThat(data.examples().labels()).containsExactly("punch");
    }

    @Test
    void pointsOutAScrapAmongGestures() throws IOException {
        assertThat(read(BLOCK + "\n" + BLOCK + "\n0,0\n\n" + BLOCK).notes())
                .anyMatch(note -> note.startsWith("The recording that starts at row 13 has only 1 row, where 6"));
    }

    @Test
    void takesAStrayEmptyRowForNothing() throws IOException {
        String a = BLOCK.replace("\n", ",a\n");
        String b = BLOCK.replace("\n", ",b\n");
        String text = "x,y,label\n" + a + "\n" + a + "\n" + b;
        assertThat(lengths(read(text))).isEmpty();
        assertThat(lengths(read(text, as(Signal.WINDOW)))).containsExactly(12, 6);
        assertThat(lengths(read(text, as(Signal.GESTURE)))).containsExactly(6, 6, 6);
        assertThat(lengths(read(text + "\n" + b))).containsExactly(6, 6, 6, 6);
    }

    @Test
    void takesOneFileAClassForATableAndSeveralForRecordings() throws IOException {
        file("wave.01.csv", "x,y\n" + BLOCK);
        file("punch.01.csv", "y,x\n" + BLOCK);
        Dataset table = Dataset.read(folder);
        assertThat(lengths(table)).isEmpty();
        assertThat(rows(table)).startsWith("1 2 punch").endsWith("9 5 wave");
        file("wave.02.csv", "x,y\n" + BLOCK);
        assertThat(Dataset.read(folder).examples().recordings())
                .extracting(recording -> recording.name())
                .containsExactly("punch.01", "wave.01", "wave.02");
    }

    @Test
    void labelsByNumberedNamesOrByFolders() throws IOException {
        for (String name : "a/up_1 a/up_2 a/down_1 a/down_2 b/speed1 b/speed2 c/up/01 c/down/01".split(" ")) {
            file(name + ".csv", BLOCK);
        }
        assertThat(Dataset.read(folder.resolve("a")).examples().labels()).containsExactly("down", "up");
        assertThat(Dataset.read(folder.resolve("b")).examples().labels()).containsExactly("speed1", "speed2");
        assertThat(Dataset.read(folder.resolve("c")).examples().labels()).containsExactly("down", "up");
    }

    @Test
    void readsTheRightHalfOfAnEdgeImpulseExport() throws IOException {
        file("training/circle.json.66p.ingestion-57.json", """
                {"protected":{"ver":"v1"},"payload":{"values":[[1.5,-2],[1e-3,4],[0,0]],
                "interval_ms":9.615384615384615,"sensors":[{"name":"accx","units":"m/s2"},{"name":"accy"}]}}""");
        file("testing/circle.7.csv", "timestamp,accx,accy\n0,5,6\n16,7,8\n");
        Dataset training = Dataset.read(folder);
        assertThat(rows(training)).containsExactly("1.5 -2 circle", "0.001 4 circle", "0 0 circle");
        assertThat(training.examples().rate()).isEqualTo(Reading.of(104));
        Dataset testing = Dataset.read(List.of(folder), new ReadOptions().decidedAmong(List.of("circle")));
        assertThat(rows(testing)).containsExactly("5 6 circle", "7 8 circle");
        assertThat(testing.examples().rate()).isEqualTo(Reading.parse("62.5"));
    }

    @Test
    void readsJsonOfManyBatchesWithItsMembersInAnyOrder() throws IOException {
        String values = "[1,2.5],".repeat(30_000);
        String rest = "],\"sensors\":[{\"units\":\"g\",\"name\":\"x\"},{\"name\":\"t\"}],\"interval_ms\":10}}";
        Dataset data = Dataset.read(
                file("a.json", "{\"payload\":{\"values\":[" + values + "[3,4]" + rest), file("b.csv", "x,t\n5,6\n"));
        assertThat(rows(data)).hasSize(30_002).endsWith("1 2.5 a", "3 4 a", "5 6 b");
        assertThatThrownBy(() -> Dataset.read(file("a.json", "{\"payload\":{\"values\":[" + values + "[3]" + rest)))
                .hasMessageContaining("sample 30001: it is not 2 numbers");
    }

    @Test
    void refusesAnEndlessRowWhereverItIs() {
        for (String above : List.of("", "x,label\n1,a\n", "x,label\n" + "1,a\n".repeat(50_000))) {
            for (String piece : List.of("1,", "11")) {
                assertThatThrownBy(() -> read(above + piece.repeat(1_000_000)))
                        .hasMessageContaining("has a row of over 1,000,000 characters");
            }
        }
    }

    @Test
    void timesMayCarryTheirUnit() throws IOException {
        Dataset data = read("time (s),x,label\n0.00 s,1,a\n0.02 s,5,a\n0.04 s,2,b\n");
        assertThat(data.examples().rate()).isEqualTo(Reading.of(50));
    }

    @Test
    void refusesOtherJson() {
        assertThatThrownBy(() -> Dataset.read(file("a.json", "{\n\"a\": 1\n}"))).hasMessageContaining("JSON of a kind");
        assertThatThrownBy(() -> Dataset.read(file("a.json", "{\"payload\":"))).hasMessageContaining("not whole JSON");
    }

    @Test
    void findsTheRateInAnyUnit() throws IOException {
        assertThat(rate(timed("\"Time (s)\"", 50, i -> i * 2 + "E-2"))).isEqualTo("50");
        assertThat(rate(timed("time_us", 50, i -> i * 2500))).isEqualTo("400");
        assertThat(rate(timed("ts", 50, i -> 1_700_000_000_000L + i * 40))).isEqualTo("25");
        assertThat(rate(timed("when", 50, i -> "2024-01-31T10:00:" + (10 + i / 2) + "." + i % 2 * 5 + "Z")))
                .isEqualTo("2");
        assertThat(rate(timed("time", 500, i -> "10:00:" + (10 + (i + 7) / 20))))
                .isEqualTo("20");
        assertThat(rate(timed("time", 50, i -> i))).isEqualTo("0");
        assertThat(read(timed("time", 50, i -> i * 10)).notes())
                .contains("'time' has no unit; took it to mean 100 samples a second. --rate gives another.");
    }

    @Test
    void breaksWindowsAtAGapAndGesturesOnlyAtAPause() throws IOException {
        String text = timed("millis", 90, i -> i * 10 + (i >= 30 ? 150 : 0) + (i >= 70 ? 2000 : 0));
        assertThat(lengths(read(text, as(Signal.WINDOW)))).containsExactly(30, 40, 20);
        assertThat(lengths(read(text, as(Signal.GESTURE)))).containsExactly(85, 20);
        assertThat(lengths(read(text))).isEmpty();
        assertThat(rate(text)).isEqualTo("100");
    }

    @Test
    void refusesAFallInRateOnlyWhereItMatters() throws IOException {
        String text = timed("millis", 3000, i -> i * 10 + Math.max(0, i - 2000) * 70);
        assertThatThrownBy(() -> read(text, as(Signal.WINDOW))).hasMessageContaining("after rows at 100");
        assertThat(read(text).examples().rows()).isEqualTo(3000);
        assertThat(read(text, as(Signal.WINDOW).rate(Reading.of(80))).examples().rate())
                .isEqualTo(Reading.of(80));
    }

    @Test
    void makesNoGesturesOfLessons() throws IOException {
        String text = "lesson,x,y\n"
                + IntStream.range(0, 4)
                        .mapToObj(i -> BLOCK.replaceAll("(?m)^(?=.)", i + ","))
                        .collect(Collectors.joining());
        assertThat(lengths(read(text))).isEmpty();
        assertThat(lengths(read(text, as(Signal.WINDOW)))).containsExactly(6, 6, 6, 6);
        assertThat(lengths(read(text.replace("lesson", "recording")))).containsExactly(6, 6, 6, 6);
    }
}
