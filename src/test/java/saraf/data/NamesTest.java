package saraf.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import saraf.Mistake;
import saraf.config.ClassNames;
import saraf.fixed.Reading;
import saraf.learn.model.Signal;

/** Whatever a class or a channel may be called, its examples read back the same. */
class NamesTest extends Tables {
    private static final String[] PIECES =
            ("label~Label~lesson~LESSON~recording~time (s)~time~time(s)~t~T~y~id~#~class~notes"
                            + "~second~column1~column2~unnamed: 0~rise time~a~A~a b~a_b~ab~x (g)~(g)~ms~%~NaN~NA~null~#N/A~0~1~2~007~-1~+1"
                            + "~1.0~1,5~1e3~1 2 3 4 5 6 7 8~1;2;3;4;5;6~1|2|3|4|5~2027-01-02~12:30~=1+1~@~'~''~\"~\"a\"~,~;~ ~```~\\"
                            + "~\u00a0~\u2007~\u202f~\u2003~\u200b~\ufeff~\ufffd~\u2028~\u00e9~e\u0301~\u212b~\uff11~\u0130~\u6e29"
                            + "~\ud83d\ude00~\u05d0~\t~\n~\r~\u0001~\u0085")
                    .split("~");

    private record Case(Signal signal, List<String> channels, List<String> classes) {
        static Case random(long seed) {
            Random random = new Random(seed);
            Signal signal =
                    List.of(Signal.INSTANT, Signal.WINDOW, Signal.GESTURE).get(random.nextInt(3));
            Set<String> channels = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            Set<String> classes = new LinkedHashSet<>();
            for (int wanted = 1 + random.nextInt(4); channels.size() < wanted; ) {
                channels.add(name(random));
            }
            for (int wanted = 1 + random.nextInt(4); classes.size() < wanted; ) {
                classes.add(ClassNames.clean(name(random).replaceAll("\\p{Cc}", "!")));
            }
            return new Case(signal, List.copyOf(channels), List.copyOf(classes));
        }

        private static String name(Random random) {
            String name = random.ints(1 + random.nextInt(5) / 3 + random.nextInt(5) / 4, 0, PIECES.length)
                    .mapToObj(piece -> PIECES[piece])
                    .collect(Collectors.joining())
                    .strip();
            return name.isEmpty() ? name(random) : name;
        }

        /** Writes five rows for each class, and gives them as text. */
        List<String> write(StringWriter out) {
            boolean moving = signal != Signal.INSTANT;
            ExamplesCsv csv = new ExamplesCsv(out, channels, moving ? Reading.of(50) : 0, true, moving);
            List<String> rows = new ArrayList<>();
            for (int row = 0; row < 5 * classes.size(); row++) {
                long[] sample = new long[channels.size()];
                long first = Reading.of(3 * row);
                Arrays.setAll(sample, channel -> first + channel * Reading.ONE / 4);
                String lesson = Integer.toString(row / 5 + 1);
                csv.write(lesson, lesson, classes.get(row / 5), sample);
                rows.add(text(sample, classes.get(row / 5)));
            }
            return rows;
        }

        /** Reads a table as a device does. */
        List<String> read(String table) throws IOException {
            ReadOptions options = new ReadOptions()
                    .labels(ReadOptions.Labels.OPTIONAL)
                    .signal(signal)
                    .channels(channels)
                    .decidedAmong(classes);
            List<String> read = new ArrayList<>();
            try (Rows rows = Rows.open(new ByteArrayInputStream(table.getBytes(UTF_8)), "examples", options)) {
                while (rows.next()) {
                    assertThat(rows.lesson()).isEqualTo(Integer.toString(read.size() / 5 + 1));
                    read.add(text(rows.values(), rows.label()));
                }
                assertThat(rows.rate()).isEqualTo(signal == Signal.INSTANT ? 0 : Reading.of(50));
            }
            return read;
        }

        private static String text(long[] sample, String label) {
            return Arrays.stream(sample).mapToObj(Reading::format).collect(Collectors.joining(" ", "", " " + label));
        }
    }

    @Test
    void anyNamesReadBackOnADeviceAndInTraining() throws IOException {
        for (int seed = 0; seed < 3000; seed++) {
            Case names = Case.random(seed);
            StringWriter out = new StringWriter();
            List<String> written = names.write(out);
            String table = out + "# saraf-examples format=1\n";
            assertThat(names.read(table)).as(table).isEqualTo(written);
            Dataset trained = Dataset.read(
                    Rows.open(new ByteArrayInputStream(table.getBytes(UTF_8)), "examples", new ReadOptions()));
            assertThat(trained.examples().channels()).as(table).isEqualTo(names.channels());
            assertThat(rows(trained)).as(table).isEqualTo(written);
        }
    }

    /** The first examples files escaped none of these names. */
    @Test
    void namesThatWereStoredUnescapedStillOpen() throws IOException {
        List<String> channels =
                List.of("label", "lesson", "recording", "time (s)", "x\u00a0", "x", "\u00a0", "'time", "id");
        List<String> classes = List.of("label", "a\u00a0", "a", "\u00a0", "\ufffd", "1\u00a0", "'\u00a0a");
        for (Signal signal : List.of(Signal.INSTANT, Signal.WINDOW)) {
            Case names = new Case(signal, channels, classes);
            StringWriter out = new StringWriter();
            List<String> written = names.write(out);
            assertThat(names.read(out.toString().replace(",'", ","))).isEqualTo(written);
        }
    }

    @Test
    void aClassNamedLabelIsNoHeader() throws IOException {
        assertThat(rows(read("x,y,kind\n1,2,label\n3,5,Label\n"))).containsExactly("1 2 label", "3 5 Label");
        assertThat(rows(read("410,435,label\n1,2,label\n3,5,b\n"))).containsExactly("1 2 label", "3 5 b");
    }

    @Test
    void halfACharacterIsNoName() {
        assertThatThrownBy(() -> ClassNames.clean("a\ud83d")).isInstanceOf(Mistake.class);
    }
}
