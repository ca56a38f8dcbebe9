package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import saraf.board.Clock;

class FaultLogTest {
    @Test
    void aLooseWireTakesTwoLogLinesAMinute() {
        List<String> lines = new ArrayList<>();
        FaultLog faults = new FaultLog(lines::add);
        for (int second = 0; second < 3600; second++) {
            if (second < 100) {
                faults.begin("No answer.", second * Clock.SECOND);
                faults.end();
            }
            faults.tell(second * Clock.SECOND);
        }
        assertThat(lines)
                .containsExactly(
                        "No answer.",
                        "The sensor answers again.",
                        "No answer. (60 faults since the last message)",
                        "The sensor answers again.",
                        "The sensor failed for a moment. Check its wires. (39 faults since the last message)");
    }
}
