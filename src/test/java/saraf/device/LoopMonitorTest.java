package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.board.Clock;
import saraf.board.simulated.VirtualClock;
import saraf.device.loop.Event;
import saraf.fixed.SampleRate;

class LoopMonitorTest {
    @ParameterizedTest
    @CsvSource({"25, true, true", "400, true, true", "100, true, false", "2000, true, false", "2000, false, true"})
    void aLiveStreamAtAnotherRateIsWarnedOfAndAPipedFileIsNot(int rate, boolean standardInput, boolean warned) {
        VirtualClock clock = new VirtualClock();
        List<String> lines = new ArrayList<>();
        LoopMonitor monitor = new LoopMonitor(clock, SampleRate.hertz(100), standardInput, lines::add);
        Event sample = new Event(1);
        sample.kind = Event.Kind.SAMPLE;
        for (int row = 0; row < 20 * rate; row++) {
            clock.advance(Clock.SECOND / rate);
            monitor.onEvent(sample);
            monitor.update(true);
        }
        assertThat(lines)
                .hasSize(warned ? 1 : 0)
                .allMatch(line -> line.startsWith("Samples come at " + rate + " a second, not 100"));
    }
}
