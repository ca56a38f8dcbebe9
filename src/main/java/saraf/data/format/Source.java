package saraf.data.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import saraf.Mistake;

/** A file or a stream as the text of a table, whatever form its first bytes show it to have. */
public record Source(InputStream bytes, Charset charset) {
    private static final int HEAD_BYTES = 64 * 1024;

    /**
     * A live stream is read no further than its first line of numbers.
     *
     * @param path where the stream comes from, if that is a file
     * @param usual readings for the entities that a history may leave out
     */
    public static Source of(
            String file, @Nullable Path path, InputStream in, Map<String, Long> usual, Consumer<String> notes)
            throws IOException {
        if (in instanceof CsvView) {
            return new Source(in, UTF_8);
        }
        boolean stored = path != null && Files.isRegularFile(path);
        Charset charset = path != null && stored ? charsetOf(path) : UTF_8;
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        boolean ended = !readMore(in, head);
        String start = head.toString(ISO_8859_1);
        // A device's own examples need no guessing, and it starts sooner without.
        if (start.startsWith("lesson,") || start.startsWith("recording,")) {
            return new Source(rejoin(head, in), charset);
        }
        Unreadable.refuse(file, start);
        List<String> lines = lines(head.toString(charset), ended || (stored && head.size() < HEAD_BYTES));
        while (!ended
                && head.size() < HEAD_BYTES
                && PrintedLines.lastWithNumbers(lines).isEmpty()) {
            ended = !readMore(in, head);
            lines = lines(head.toString(charset), ended);
        }
        InputStream whole = rejoin(head, in);
        String text = head.toString(charset);
        String history = EntityHistory.headerIn(lines);
        if (history != null) {
            return new Source(new EntityHistory(file, history, reader(whole, charset), usual, notes), UTF_8);
        }
        if (JsonStart.DOCUMENT.matcher(text).lookingAt()) {
            if (text.contains("\"recordings\"")) {
                return new Source(new CreateAiJson(file, whole), UTF_8);
            }
            if (!JsonStart.LINE.matcher(text).lookingAt() || text.contains("\"payload\"")) {
                throw new Mistake(file + " is JSON of a kind that Saraf does not read: give a .json file from Edge"
                        + " Impulse or CreateAI, an object on each line, or CSV");
            }
        }
        return PrintedLines.fits(lines)
                ? new Source(new PrintedLines(file, lines, reader(whole, charset), notes), UTF_8)
                : new Source(whole, charset);
    }

    /** Each column's unit, where the format states it apart from the names. */
    public List<String> units() {
        return bytes instanceof CsvView view ? view.units() : List.of();
    }

    /** Where a line of the table is in the user's file. Lines are asked for in order. */
    public long placeOf(long line) {
        return bytes instanceof CsvView view ? view.placeOf(line) : line;
    }

    private static final class JsonStart {
        static final Pattern DOCUMENT = Pattern.compile("\ufeff?\\s*(\\[\\s*)?\\{\\s*\"");
        static final Pattern LINE = Pattern.compile("\ufeff?\\s*(\\[\\s*\\n\\h*)?\\{[^\\n]*\\},?\\h*(\\R|$)");
    }

    /** The detector is slow and can misjudge UTF-8, so it is shown only a block that is not UTF-8. */
    private static Charset charsetOf(Path file) throws IOException {
        try (ReadableByteChannel bytes = Files.newByteChannel(file)) {
            CharsetDecoder utf8 = UTF_8.newDecoder();
            ByteBuffer block = ByteBuffer.allocate(HEAD_BYTES);
            CharBuffer text = CharBuffer.allocate(HEAD_BYTES);
            for (; bytes.read(block) >= 0; block.compact()) {
                if (utf8.decode(block.flip(), text.clear(), false).isError()) {
                    String found =
                            UniversalDetector.detectCharset(new ByteArrayInputStream(block.array(), 0, block.limit()));
                    return Charset.forName(found != null && Charset.isSupported(found) ? found : "windows-1252");
                }
            }
            return UTF_8;
        }
    }

    private static boolean readMore(InputStream in, ByteArrayOutputStream head) throws IOException {
        byte[] chunk = new byte[HEAD_BYTES - head.size()];
        int length = in.read(chunk);
        head.write(chunk, 0, Math.max(0, length));
        return length >= 0;
    }

    /** Unless the text is {@code whole}, its last line may be cut short. */
    private static List<String> lines(String text, boolean whole) {
        int end = whole ? text.length() : Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
        return text.substring(0, end).lines().toList();
    }

    private static InputStream rejoin(ByteArrayOutputStream head, InputStream rest) {
        return new SequenceInputStream(new ByteArrayInputStream(head.toByteArray()), rest);
    }

    private static BufferedReader reader(InputStream in, Charset charset) {
        return new BufferedReader(new InputStreamReader(in, charset));
    }
}
