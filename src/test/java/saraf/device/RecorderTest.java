package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ObjLongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.Clock;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.config.Config;
import saraf.data.Dataset;
import saraf.fixed.Reading;
import saraf.learn.Examples;

class RecorderTest {
    @TempDir
    Path folder;

    /** Records on a virtual clock, with something done to the board at each whole second. */
    private Examples record(String recipe, int seconds, ObjLongConsumer<SimulatedBoard> hand) throws IOException {
        VirtualClock time = new VirtualClock();
        SimulatedBoard[] board = new SimulatedBoard[1];
        board[0] = new SimulatedBoard(new Clock() {
            @Override
            public long nanos() {
                return time.nanos();
            }

            @Override
            public void sleepUntil(long nanos) {
                time.sleepUntil(nanos);
                if (nanos % SECOND == 0) {
                    hand.accept(board[0], nanos / SECOND);
                }
            }
        });
        Recorder recorder = new Recorder(Config.parse(Rig.recipe(recipe), Path.of(recipe)), "it", Reading.of(seconds));
        recorder.record(board[0]);
        recorder.write(folder.resolve("it.csv"));
        return Dataset.read(folder.resolve("it.csv")).examples();
    }

    @Test
    void writesWhatTrainReadsWithItsRate() throws IOException {
        Examples read = record("tilt", 3, (board, second) -> board.connect(second != 1));

        assertThat(read.rows()).isEqualTo(300);
        assertThat(read.channels()).containsExactly("ax (g)", "ay (g)", "az (g)");
        assertThat(read.labels()).containsExactly("it");
        assertThat(read.rate()).isEqualTo(Reading.of(100));
        assertThat(read.recordings()).isEmpty();
    }

    @Test
    void writesEachGestureAsARecording() throws IOException {
        Examples read = record("gestures", 12, (board, second) -> {
            if (second % 4 == 1) {
                board.motion().perform(Gesture.WAVE);
            }
        });

        assertThat(read.recordings()).extracting(Examples.Recording::name).containsExactly("it-1", "it-2", "it-3");
    }
}
