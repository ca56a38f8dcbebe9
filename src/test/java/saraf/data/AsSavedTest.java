package saraf.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import saraf.Mistake;
import saraf.data.text.Text;

/** Files as people save them give what the clean file gives, or a message that says why not. */
class AsSavedTest extends Tables {
    private static final String BODY = "1.5,-20,warm\n0.25,300,cold\n-4,7.125,warm\n";
    private static final String CLEAN = "a,b,label\n" + BODY;
    private static final List<String> ROWS = List.of("1.5 -20 warm", "0.25 300 cold", "-4 7.125 warm");

    static Stream<String> forms() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                CLEAN.replace(',', ';'),
                CLEAN.replace(',', '\t'),
                CLEAN.replace(',', '|'),
                CLEAN.replace(",", "   "),
                CLEAN.replace(",", " , "),
                CLEAN.replace(",", ",\t"),
                CLEAN.replace(',', ';').replace('.', ','),
                CLEAN.replace(',', ' ').replace('.', ','),
                CLEAN.replaceAll("([^,\n]+)", "\"$1\""),
                CLEAN.replaceAll("([^,\n]+)", "\"$1\"").replace(",", ", "),
                CLEAN.replaceAll("([^,\n]+)", "\"$1\"").replace('.', ','),
                CLEAN.replace("1.5", "15E-1").replace("300", "3.0e+2"),
                CLEAN.replace('-', '−'),
                "\ufeff" + CLEAN,
                "```csv\n" + CLEAN + "```\n",
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "\r\r\n"),
                CLEAN.replace("\n", ",\n"),
                CLEAN.replace("cold\n", "cold\n\n  \n,,\n# a remark, 1, 2\n") + "\n\n",
                " A , B ,LABEL \n" + BODY,
                "\"a (m/s²)\",\"b [°C]\",label\n" + BODY,
                "a (g) b (V) label\n" + BODY.replace(',', ' '),
                "Logger 2024, rev 3\n\n" + CLEAN,
                "Rate,100\nGain,2\nRange,16\nFilter,5\n" + CLEAN,
                "sep=;\n" + CLEAN.replace(',', ';'),
                "# made by a logger\n# a,b,label\n" + BODY,
                "# a b label\n" + BODY.replace(',', ' '),
                "Inputs,,Output\n" + CLEAN,
                "a,b,label\nm/s,V,\n" + BODY,
                "label,b,a\nwarm,-20,1.5\ncold,300,0.25\nwarm,7.125,-4\n",
                ",a,b,label\n7,1.5,-20,warm\n2,0.25,300,cold\n5,-4,7.125,warm\n",
                "a b label\n1 1.5 -20 warm\n2 0.25 300 cold\n3 -4 7.125 warm\n",
                "when,a,b,label\n" + BODY.replaceAll("(?m)^(?=.)", "31.01.2024 10:00,"),
                "a,b,fruit\n" + BODY);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void givesTheCleanResult(String text) throws IOException {
        assertThat(rows(read(text, new ReadOptions().channels(List.of("a", "b")))))
                .isEqualTo(ROWS);
        Dataset unaided = read(text);
        assertThat(unaided.examples().channels().stream().map(Text::bareKey)).containsExactlyInAnyOrder("a", "b");
        assertThat(unaided.examples().recordings()).isEmpty();
    }

    static Stream<Arguments> broken() {
        return Stream.of(
                Arguments.of(CLEAN.replace("0.25", "NaN"), "line 3, column 1 (a): 'NaN' is not a number"),
                Arguments.of(CLEAN.replace("1.5", "oops"), "line 2, column 1 (a): 'oops' is not a number"),
                Arguments.of(CLEAN.replace("1.5", "#DIV/0!"), "line 2, column 1 (a): '#DIV/0!' is not a number"),
                Arguments.of(
                        "time,a,b,label\n0,1.5,-20,warm\n1,0.25,300,cold\nTotal,1.75,280,2\n",
                        "line 4, column 1 (time): 'Total' is not a time"),
                Arguments.of(CLEAN.replace("300", ""), "line 3, column 2 (b): the cell is empty"),
                Arguments.of(CLEAN.replace("300,", ""), "line 3: the row has 2 values for 3 columns"),
                Arguments.of(CLEAN.replace("300", "3,0"), "line 3: the row has 4 values for 3 columns"),
                Arguments.of(CLEAN.replace("cold", ""), "line 3, column 3 (label): the label is empty"),
                Arguments.of(CLEAN.replace("300", "1e10"), "line 3, column 2 (b): 1e10 is beyond the limit"),
                Arguments.of(CLEAN.replace("300", "\"1,300\""), "line 3, column 2 (b): '1,300' is ambiguous"),
                Arguments.of(CLEAN.replace(',', ';').replace("300", "3,5"), "line 3, column 2 (b): '3,5' is ambiguous"),
                Arguments.of(BODY.replace("1.5,-20", "nan,nan"), "line 1, column 1: 'nan' is not a number"),
                Arguments.of(BODY.replace("-20", "oops"), "line 1, column 2: 'oops' is not a number"));
    }

    @ParameterizedTest
    @MethodSource("broken")
    void refusesOrCountsABadRow(String text, String problem) throws IOException {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(Mistake.class)
                .hasMessageContainingAll("data.csv, " + problem, "--skip-bad-rows");
        Dataset rest = read(text, new ReadOptions().skipBadRows(true));
        assertThat(rows(rest)).hasSize(2).isSubsetOf(ROWS);
        assertThat(rest.notes()).anyMatch(note -> note.startsWith("Skipped 1 bad row.") && note.contains(problem));
    }

    @Test
    void neverSkipsWhatAnOpenQuoteSwallowed() {
        assertThatThrownBy(() -> read(CLEAN + "\"1,2,a\n" + BODY, new ReadOptions().skipBadRows(true)))
                .hasMessageContaining("line 5: a quote is left open");
        assertThatThrownBy(() -> read(CLEAN + "1,2,\"a\n" + BODY)).hasMessageContaining("line 5: a quote is left open");
    }

    @Test
    void findsAHeaderWithNumbersInItAndOneBelowManyDetails() throws IOException {
        assertThat(read("3v3,5v,kind\n" + BODY).examples().channels()).containsExactly("3v3", "5v");
        assertThat(read("410,435,label\n" + BODY).examples().channels()).containsExactly("410", "435");
        assertThat(rows(read("Setting: on, 25\n".repeat(60) + "a;b;label\n"
                        + BODY.replace(',', ';').repeat(20))))
                .hasSize(60);
    }

    @Test
    void refusesDecimalCommasBetweenCommas() {
        assertThatThrownBy(() -> read("a,b\n1,5,2,5\n3,5,4,5\n")).hasMessageContaining("4 values for 2 columns");
    }

    @Test
    void refusesFilesWithoutRows() {
        assertThatThrownBy(() -> read("")).hasMessageContaining("is empty");
        assertThatThrownBy(() -> read("PK\3\4\n1,2\n")).hasMessageContaining("save the sheet as CSV");
        assertThatThrownBy(() -> read("a,b,label\n")).hasMessageContaining("has no rows of numbers");
    }

    @Test
    void refusesAColumnTooSmallToResolveButNotRoundingNoise() throws IOException {
        assertThatThrownBy(() -> read("a,b,label\n1e-12,1,x\n3e-12,2,y\n")).hasMessageContaining("'a' are too small");
        assertThat(rows(read("a,label\n1e-17,x\n1e-6,y\n"))).containsExactly("0 x", "0.000001 y");
    }

    @Test
    void saturatesValuesThatAreOnlyDecided() throws IOException {
        assertThat(rows(read("a,label\n-1e30,x\n", new ReadOptions().decidedAmong(List.of("x")))))
                .containsExactly("-9000000000 x");
    }

    @Test
    void readsUtf16WithAMarkAndWindows1252() throws IOException {
        Path file = folder.resolve("saved.txt");
        assertThat(rows(Dataset.read(Files.writeString(file, "\ufeff" + CLEAN, UTF_16LE))))
                .isEqualTo(ROWS);
        Files.writeString(file, CLEAN.replace("cold", "kühl"), ISO_8859_1);
        assertThat(Dataset.read(file).examples().labels()).containsExactly("warm", "kühl");
    }

    @Test
    void joinsSpellingsOfOneLabelAndPointsOutNearMisses() throws IOException {
        Dataset data = read("a,label\n5,é\n3,e\u0301\n8,1\n2,1.0\n7,熱い\n4,É\n");
        assertThat(data.examples().labels()).containsExactly("é", "1", "熱い", "É");
        assertThat(data.notes()).anyMatch(note -> note.contains("'é' and 'É' are different classes"));
    }

    @Test
    void spreadsALoggersLastNameOverItsProbes() throws IOException {
        Dataset data = read("Hour\tMinute\tProbes (C)\r\n18\t6\t16.31\t20.5\t\n18\t8\t17\t20.25\t\n");
        assertThat(data.examples().channels()).containsExactly("Probes (C)", "Probes (C) 2");
        assertThat(rows(data)).containsExactly("16.31 20.5 data", "17 20.25 data");
        assertThat(data.notes()).anyMatch(note -> note.contains("3 names for 4 values"));
    }

    @Test
    void readsRowsLongerThanThePreview() throws IOException {
        String row = "0.123456789012345678901234567890,".repeat(4000);
        assertThat(read(row + "x\n" + row + "y\n").examples().channels()).hasSize(4000);
    }
}
