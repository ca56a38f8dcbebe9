package saraf.web.http;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import saraf.Mistake;

/** The secret in the link to a page that other machines can reach. */
public final class Token {
    private static final int BYTES = 16;

    private Token() {}

    /** Reads the token in a state folder, first making one if there is none. */
    public static String in(Path folder) throws IOException {
        Path file = folder.resolve("token");
        if (Files.notExists(file)) {
            byte[] secret = new byte[BYTES];
            new SecureRandom().nextBytes(secret);
            // A temporary file is its owner's alone from the start, so there is no moment when others can open it.
            Path draft = Files.createTempFile(folder, ".token", ".new");
            Files.writeString(draft, HexFormat.of().formatHex(secret) + "\n", StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        String token = Files.readString(file).strip();
        if (!token.matches("[0-9a-f]{" + 2 * BYTES + "}")) {
            throw new Mistake(file + " does not hold a token: delete it, and a new one will be made");
        }
        return token;
    }
}
