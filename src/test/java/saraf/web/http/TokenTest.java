package saraf.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.Mistake;

class TokenTest {
    @TempDir
    Path folder;

    @Test
    void isMadeOnceAndKeptPrivate(@TempDir Path another) throws IOException {
        String token = Token.in(folder);
        assertThat(token).matches("[0-9a-f]{32}").isEqualTo(Token.in(folder)).isNotEqualTo(Token.in(another));
        assertThat(Files.getPosixFilePermissions(folder.resolve("token")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void anEmptiedFileDoesNotOpenThePageToAll() throws IOException {
        Files.writeString(folder.resolve("token"), "\n");
        assertThatThrownBy(() -> Token.in(folder)).isInstanceOf(Mistake.class).hasMessageContaining("delete it");
    }
}
