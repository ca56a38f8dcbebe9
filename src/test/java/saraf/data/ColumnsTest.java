package saraf.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ColumnsTest extends Tables {
    private static String table(String header, IntFunction<String> row) {
        return IntStream.range(0, 30).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    private static ReadOptions model(String... channels) {
        return new ReadOptions().channels(List.of(channels)).decidedAmong(List.of("0", "1"));
    }

    @Test
    void takesALastTForTheLabelAndSaysSo() throws IOException {
        Dataset data = read("x1,x2,t\n-1,-1,-1\n-1,1,1\n");
        assertThat(rows(data)).containsExactly("-1 -1 -1", "-1 1 1");
        assertThat(data.notes()).containsExactly("Took the column 't' for the label; --label names another.");
    }

    @Test
    void tellsTimeFromTemperatureAndAxesByTheirValues() throws IOException {
        assertThat(read(table("x,y,t", i -> i % 3 + "," + i % 5 + "," + i * 10))
                        .examples()
                        .channels())
                .containsExactly("x", "y");
        assertThat(read(table("T,rise time,label", i -> "2" + i % 3 + ".5," + i % 4 + ",a"))
                        .examples()
                        .channels())
                .containsExactly("T", "rise time");
    }

    @Test
    void leavesOutCountersUnlessTheyAreAskedFor() throws IOException {
        String text = table("a,k,id,label", i -> i % 7 + "," + (i + 100) + "," + i * 7 % 30 + ",x");
        assertThat(read(text).notes()).containsExactly("Left out: k (counts rows), id (counts rows).");
        assertThat(read(text, new ReadOptions().channels(List.of("k")))
                        .examples()
                        .channels())
                .containsExactly("k");
    }

    @Test
    void pointsOutAColumnThatOnlyRises() throws IOException {
        assertThat(read(table("a,tick,label", i -> i % 7 + "," + i * 17 + ",x")).notes())
                .singleElement()
                .asString()
                .startsWith("'tick' rises with every row");
    }

    @Test
    void namesWhatItLeavesOut() throws IOException {
        Dataset data =
                read("date,a,b,spare,room,label\n2024-01-31,1,2,,hall,x\n", new ReadOptions().ignore(List.of("B")));
        assertThat(data.notes()).containsExactly("Left out: b (as asked), date (time), spare (empty), room (text).");
    }

    @Test
    void asksWhichOfSeveralTextColumnsIsTheLabel() throws IOException {
        String text = "room,a,mood\nhall,1,calm\n";
        assertThatThrownBy(() -> read(text)).hasMessageContaining("several of text (room, mood)");
        assertThat(rows(read(text, new ReadOptions().label("mood")))).containsExactly("1 calm");
    }

    @Test
    void putsTargetsAfterTheChannels() throws IOException {
        Dataset data = read("t1,s1,s2\n1,2,3\n", new ReadOptions().targets(List.of("t1")));
        assertThat(rows(data)).containsExactly("2 3 1");
        assertThat(data.examples().targets()).containsExactly("t1");
    }

    @Test
    void findsAModelsLabelByItsClasses() throws IOException {
        assertThat(rows(read("busy,light\n1,400\n0,3\n", model("light")))).containsExactly("400 1", "3 0");
    }

    @Test
    void matchesByPositionWhereEitherSideHadNoHeader() throws IOException {
        assertThat(rows(read("5,6,1\n7,8,0\n", model("a", "b")))).containsExactly("5 6 1", "7 8 0");
        assertThat(rows(read("a,b,label\n5,6,1\n", model("column1", "column2"))))
                .containsExactly("5 6 1");
        assertThat(rows(read("1,5,6\n", new ReadOptions().label("1")))).containsExactly("5 6 1");
        assertThatThrownBy(() -> read("5,6,7,8\n", model("a", "b"))).hasMessageContaining("4 columns of numbers");
    }

    @Test
    void refusesAnotherQuantityAMissingChannelAndTwinNames() {
        assertThatThrownBy(() -> read("a (°C),label\n1,0\n", model("a (m/s2)")))
                .hasMessageContaining("no column 'a (m/s2)'");
        assertThatThrownBy(() -> read("a,label\n1,0\n", model("a", "b"))).hasMessageContaining("no column 'b'");
        assertThatThrownBy(() -> read("a,a,b,label\n1,2,3,x\n")).hasMessageContaining("several columns named 'a'");
    }
}
