package saraf.board.simulated;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import saraf.board.Board;

/** Outputs begin and end in their safe state. */
class SimulatedBoardTest {
    private final SimulatedBoard board = new SimulatedBoard(new VirtualClock());

    @Test
    void aPinThatRestsHighIsHighWhenClaimedAndAfterClosing() {
        Board.Output relay = board.output(17, true);
        assertThat(board.lit(17)).isTrue();
        relay.set(false);
        assertThat(board.lit(17)).isFalse();
        board.close();
        relay.set(false);
        assertThat(board.lit(17)).isTrue();
    }

    @Test
    void aServoIsReleasedWhenClaimedAndAfterClosing() {
        Board.Servo servo = board.servo(18);
        assertThat(board.angle(18)).isEqualTo(-1);
        servo.turn(45);
        assertThat(board.angle(18)).isEqualTo(45);
        assertThat(board.servos()).isEqualTo("Servo on pin 18: 45°");
        board.close();
        servo.turn(90);
        assertThat(board.angle(18)).isEqualTo(-1);
    }
}
