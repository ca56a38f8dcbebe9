package saraf.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import saraf.board.SenseHat;

/** A Sense HAT's matrix as four lines of half blocks, each of which is two LEDs, one above the other. */
final class MatrixLines {
    private static final int SIDE = SenseHat.SIDE;

    private MatrixLines() {}

    static List<String> of(int[] pixels) {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < SIDE; row += 2) {
            StringBuilder line = new StringBuilder("  ");
            for (int upper = row * SIDE; upper < (row + 1) * SIDE; upper++) {
                line.append("\033[38;5;" + code(pixels[upper]) + ";48;5;" + code(pixels[upper + SIDE]) + "m▀");
            }
            lines.add(line + "\033[0m");
        }
        return lines;
    }

    /** The nearest of the 216 colours that every terminal has. They start at 16, with six levels of each primary. */
    private static int code(int colour) {
        return 16 + 36 * level(colour >> 16) + 6 * level(colour >> 8) + level(colour);
    }

    /** The levels are 0, then 95 to 255 in steps of 40. */
    private static int level(int primary) {
        int value = primary & 0xFF;
        return value < 48 ? 0 : Math.max(1, (value - 35) / 40);
    }
}
