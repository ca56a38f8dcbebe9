package saraf.display;

import java.util.List;

/** Digits and capitals, three LEDs wide and five high, so that two fit on the matrix. */
final class PixelFont {
    static final int WIDTH = 3;
    static final int HEIGHT = 5;

    private static final String CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ?!";

    /** A digit for each row, from the top. Its bits 4, 2 and 1 are the left, middle and right LEDs. */
    private static final List<String> ROWS = List.of(("75557 26227 71747 71717 55711 74717 74757 71122 75757 75717"
                    + " 25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552"
                    + " 65644 25573 65655 34216 72222 55557 55552 55775 55255 55222 71247 61202 22202")
            .split(" "));

    private PixelFont() {}

    /** The character must be a digit, a capital from A to Z, ? or !. */
    static boolean lit(char character, int row, int column) {
        int bits = ROWS.get(CHARACTERS.indexOf(character)).charAt(row) - '0';
        return (bits >> (WIDTH - 1 - column) & 1) == 1;
    }
}
