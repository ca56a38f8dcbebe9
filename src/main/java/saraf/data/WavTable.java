package saraf.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import saraf.Mistake;
import saraf.Words;
import saraf.fixed.Reading;
import saraf.signal.sound.MelBands;
import saraf.signal.sound.MelSpectrogram;
import saraf.signal.sound.Pcm;

/** A WAV file as the text of a table: one recording, with a row of {@link MelBands} for each frame. */
final class WavTable extends InputStream {
    private static final String CURE = ": save it as an uncompressed WAV file, as with ffmpeg -i IN OUT.wav";

    // The library goes back over the header, which may hold a long description.
    private static final int HEADER_BYTES = 256 * 1024;
    private static final int MAGIC_BYTES = 12;
    private static final int FRAME_MS = 1000 / MelBands.FRAMES_A_SECOND;

    // A rate is found from the first rows, so a click is padded with silence to this many.
    private static final int FEWEST_ROWS = 5;

    // A recorder that writes to a pipe cannot know the length, and gives about the most there can be.
    private static final long UNKNOWN_BYTES = 0x7FFF_0000;

    private final String file;
    private final String recording;
    private final AudioInputStream audio;
    private final Pcm pcm;
    private final MelSpectrogram spectrogram;
    private final byte[] chunk;
    private final StringBuilder text =
            new StringBuilder("recording,time (ms)," + String.join(",", MelBands.CHANNELS) + "\n");
    private InputStream ready = InputStream.nullInputStream();
    private long samples;
    private long rows;

    private WavTable(String file, InputStream in) throws IOException {
        this.file = file;
        recording = '"' + file.replaceAll("^.*[/\\\\]|\\.[^.]*$", "").replace("\"", "\"\"") + '"';
        try {
            audio = AudioSystem.getAudioInputStream(new BufferedInputStream(in, HEADER_BYTES));
        } catch (UnsupportedAudioFileException e) {
            throw new Mistake(file + " is compressed, or its header is damaged or cut off" + CURE, e);
        }
        pcm = pcm(audio.getFormat());
        spectrogram = new MelSpectrogram(pcm.sampleRate());
        chunk = new byte[pcm.stride() * (pcm.sampleRate() / MelBands.FRAMES_A_SECOND)];
    }

    /**
     * The table of a WAV file, whatever it is called, or anything else as it is. Other audio is refused. It reads once,
     * up to so many bytes, so a live stream is not waited for.
     */
    static InputStream orAsItIs(String file, InputStream in, int most) throws IOException {
        byte[] head = new byte[most];
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head, 0, Math.max(0, in.read(head))), in);
        String magic = new String(head, 0, MAGIC_BYTES, ISO_8859_1);
        if (magic.matches(
                "(?s)(ID3[\\x02-\\x04]|OggS\\x00|fLaC[\\x00\\x80]|\\x00...ftyp|FORM....AIF|\\xFF[\\xF1-\\xF3\\xF9-\\xFB]).*")) {
            throw new Mistake(file + " is audio of a kind that Saraf does not read" + CURE);
        }
        return magic.matches("(?s)RIFF....WAVE") ? new WavTable(file, whole) : whole;
    }

    @Override
    public int read() throws IOException {
        return fill() ? ready.read() : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int done = 0;
        while (done < length && fill()) {
            done += ready.read(bytes, offset + done, length - done);
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    @Override
    public void close() throws IOException {
        audio.close();
    }

    private Pcm pcm(AudioFormat format) {
        boolean ieee = format.getEncoding().equals(AudioFormat.Encoding.PCM_FLOAT);
        int bytes = format.getFrameSize() / format.getChannels();
        if (!format.getEncoding().toString().startsWith("PCM")
                || bytes > Integer.BYTES
                || (ieee && bytes != Integer.BYTES)) {
            throw new Mistake(file + " holds " + format.getSampleSizeInBits() + "-bit " + format.getEncoding() + CURE);
        }
        int rate = (int) format.getSampleRate();
        if (rate < MelSpectrogram.LOWEST_RATE || rate > MelSpectrogram.HIGHEST_RATE) {
            throw new Mistake(file + " has " + rate + " samples a second: save it with " + MelSpectrogram.LOWEST_RATE
                    + " to " + MelSpectrogram.HIGHEST_RATE);
        }
        return new Pcm(rate, format.getChannels(), bytes, ieee);
    }

    /** Makes more text ready if none is, and says whether there is any. */
    private boolean fill() throws IOException {
        while (ready.available() == 0) {
            int length = audio.readNBytes(chunk, 0, chunk.length);
            for (int at = 0; at < length; at += pcm.stride()) {
                push(pcm.mono(chunk, at));
                samples++;
            }
            if (length == 0) {
                requireWhole();
                while (rows < FEWEST_ROWS) {
                    push(0);
                }
                if (text.isEmpty()) {
                    return false;
                }
            }
            ready = new ByteArrayInputStream(text.toString().getBytes(UTF_8));
            text.setLength(0);
        }
        return true;
    }

    private void push(int sample) {
        if (spectrogram.push(sample)) {
            text.append(recording).append(',').append(rows++ * FRAME_MS);
            for (long level : spectrogram.frame()) {
                long tenths = Math.abs(level) / (Reading.ONE / 10);
                text.append(level < 0 ? ",-" : ",")
                        .append(tenths / 10)
                        .append('.')
                        .append(tenths % 10);
            }
            text.append('\n');
        }
    }

    private void requireWhole() {
        long promised = audio.getFrameLength();
        if (samples < promised && promised * pcm.stride() < UNKNOWN_BYTES) {
            throw new Mistake(file + " is cut off: it has " + Words.count(samples, "sample") + " of the " + promised
                    + " that its header names. Copy or record it again");
        }
        if (samples == 0) {
            throw new Mistake(file + " holds no sound: record it again, or remove it");
        }
    }
}
