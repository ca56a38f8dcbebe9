package saraf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static saraf.cli.Ran.saraf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

class RatesAndUnitsTest extends Commands {
    /** A slow or fast swing, at the times given. */
    private Path swing(String label, int rows, IntToDoubleFunction seconds) throws IOException {
        double hertz = label.equals("slow") ? 2 : 6;
        return table("time (s),x,label", rows, row -> {
            double time = seconds.applyAsDouble(row);
            return time + "," + near(20 * Math.sin(2 * Math.PI * hertz * time)) + "," + label;
        });
    }

    private String trainOn(Path slow, Path fast) {
        return saraf("train", slow, fast, "-o", model(), "--window 1s --hop 1s").succeeded();
    }

    private List<String> decisions(Object... data) {
        return saraf("predict", model(), data[0], data.length > 1 ? data[1] : "")
                .succeeded()
                .lines()
                .skip(1)
                .map(line -> line.split(",")[1] + " " + line.split(",")[3])
                .toList();
    }

    private Path temperatures(String heading, double cold, double warm) throws IOException {
        return table(heading, 40, row -> near(row % 2 == 0 ? cold : warm) + "," + name(row % 2));
    }

    @Test
    void filesOfOtherRatesAreResampledAndKeepTheirRows() throws IOException {
        trainOn(swing("slow", 2000, row -> row / 100.0), swing("fast", 2000, row -> row / 100.0));
        Path half = swing("fast", 150, row -> row / 50.0);

        assertThat(decisions(half, swing("slow", 400, row -> row / 200.0)))
                .containsExactly("0 fast", "50 fast", "100 fast", "0 slow", "200 slow");
        assertThat(saraf("test", model(), half).err()).contains("from 50 samples a second to the model's 100");
        assertThat(test(half)).containsEntry("accuracy", 1);
        assertThat(saraf("predict", model(), swing("slow", 50, row -> row / 15.0))
                        .refused())
                .contains("too slow");
    }

    @Test
    void trainingTakesTheLowestOfSeveralRates() throws IOException {
        assertThat(trainOn(swing("slow", 2000, row -> row / 200.0), swing("fast", 500, row -> row / 50.0)))
                .contains("resampled to the lowest, 50 a second", "20 windows of 50 samples: slow 10, fast 10");
    }

    @Test
    void hiccupsAreFilledAndALongGapEndsAWindow() throws IOException {
        IntToDoubleFunction hiccups = row -> (row + row / 95 * 5) / 100.0;

        assertThat(trainOn(swing("slow", 955, hiccups), swing("fast", 955, hiccups)))
                .contains("at 100 a second", "around 20 rows", "slow 10, fast 10");
        assertThat(decisions(swing("fast", 290, hiccups))).containsExactly("0 fast", "95 fast", "190 fast");
        assertThat(decisions(swing("fast", 250, row -> (row + (row < 130 ? 0 : 30)) / 100.0)))
                .containsExactly("0 fast", "130 fast");
    }

    @Test
    void timesThatAreOnlyRoundedOrComeInBurstsChangeNothing() throws IOException {
        Path rounded = swing("slow", 1000, row -> Math.round(row * 1000 / 416.0) / 1000.0);
        Path bursts = swing("fast", 1000, row -> row / 4 * 4 / 416.0);

        assertThat(trainOn(rounded, bursts)).contains("Read 2,000 rows").doesNotContain("esampled");
    }

    @Test
    void unitsConvertFromHeadingsAndFromARowOfUnits() throws IOException {
        train(temperatures("t,label\n°C,", 10, 30), "");

        assertThat(show()).containsEntry("channel_units", List.of("°C"));
        assertThat(labels("t (°F)\n50\n86\n")).containsExactly("low", "high");
        assertThat(labels("t\n10\n30\n")).containsExactly("low", "high");
        assertThat(saraf("predict", model(), file("t (g)\n1\n")).refused())
                .contains("'t' is needed in °C, and comes in g");
    }

    @Test
    void trainingConvertsLaterFilesToTheFirstOnesUnits() throws IOException {
        Path celsius = temperatures("t (°C),label", 10, 30);

        assertThat(saraf("train", celsius, temperatures("t (K),label", 283, 303), "-o", model())
                        .succeeded())
                .contains("Converted K to °C.", "accuracy 100%");
    }

    @Test
    void theWrongScaleIsUnknownAndIsExplainedOnce() throws IOException {
        train(temperatures("t,label", 10, 30), "");
        Ran ran = saraf("predict", model(), temperatures("t,label", 283, 303));

        assertThat(ran.succeeded().lines().skip(1)).hasSize(40).allMatch(line -> line.split(",")[2].isEmpty());
        assertThat(ran.err()).containsOnlyOnce("another scale").contains("the size of t is about 290");
        assertThat(saraf("test", model(), temperatures("t,label", 283, 303)).err())
                .containsOnlyOnce("another scale");
        assertThat(saraf("predict", model(), temperatures("t,label", 10, 30)).err())
                .doesNotContain("scale");
    }
}
