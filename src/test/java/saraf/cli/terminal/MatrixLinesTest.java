package saraf.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import saraf.board.SenseHat;

/** The matrix in a terminal. */
class MatrixLinesTest {
    @Test
    void eachCharacterIsOneLedAboveAnother() {
        int[] pixels = new int[SenseHat.PIXELS];
        pixels[16] = 0xFF0000;
        pixels[24] = 0x5FD787;
        List<String> lines = MatrixLines.of(pixels);
        assertThat(lines).hasSize(4);
        assertThat(lines.get(1))
                .isEqualTo("  \033[38;5;196;48;5;78m▀" + "\033[38;5;16;48;5;16m▀".repeat(7) + "\033[0m");
    }
}
