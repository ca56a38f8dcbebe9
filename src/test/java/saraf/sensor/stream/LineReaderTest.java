package saraf.sensor.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import saraf.board.Clock;
import saraf.board.simulated.VirtualClock;

class LineReaderTest {
    private final VirtualClock clock = new VirtualClock();

    @Test
    void aPortLosesItsFirstLineAndAnyThatPausesOrHasNoEnd() throws IOException {
        assertThat(lines("3.25\r\n~1013.25\r\n10~1013.25\r\n10~\r\n1013.5\r\n1013.5", LineReader.Source.PORT))
                .containsExactly("1013.25", "cut", "cut", "1013.5");
    }

    @Test
    void aPipeMayPauseAnywhereButMustEndItsLines() throws IOException {
        assertThat(lines("10~13.25\n1013.25", LineReader.Source.PIPE)).containsExactly("1013.25");
    }

    @Test
    void aFileNeedsNoLastLineEnd() throws IOException {
        assertThat(lines("-1013.25\n1013.75", LineReader.Source.FILE)).containsExactly("-1013.25", "1013.75");
    }

    /** A tilde stands for a pause of two seconds. */
    private List<String> lines(String text, LineReader.Source source) throws IOException {
        Reader sender = new StringReader(text) {
            @Override
            public int read() throws IOException {
                int c = super.read();
                clock.advance(c == '~' ? 2 * Clock.SECOND : 0);
                return c == '~' ? super.read() : c;
            }
        };
        LineReader reader = new LineReader(sender, source, clock, Clock.SECOND);
        List<String> lines = new ArrayList<>();
        while (reader.next()) {
            lines.add(reader.isCutOff() ? "cut" : reader.line().toString());
        }
        return lines;
    }
}
