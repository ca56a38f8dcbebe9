package saraf.data;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Mono audio for tests, with samples from -1 to 1. */
public record Wav(int rate, double[] samples) {
    private static final int FULL_SCALE = 32_768;

    /** Reads a mono 16-bit file, at a rate that the library converts it to. */
    public static Wav read(Path file, int rate) {
        try (AudioInputStream in =
                AudioSystem.getAudioInputStream(format(rate), AudioSystem.getAudioInputStream(file.toFile()))) {
            ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
            return new Wav(
                    rate,
                    DoubleStream.generate(() -> (double) bytes.getShort() / FULL_SCALE)
                            .limit(bytes.remaining() / 2)
                            .toArray());
        } catch (IOException | UnsupportedAudioFileException e) {
            throw new IllegalStateException(file.toString(), e);
        }
    }

    public static Wav tone(int rate, double hertz, double amplitude, double seconds) {
        return new Wav(
                rate,
                IntStream.range(0, (int) (seconds * rate))
                        .mapToDouble(t -> amplitude * Math.sin(2 * Math.PI * hertz * t / rate))
                        .toArray());
    }

    public static Wav joined(List<Wav> parts) {
        return new Wav(
                parts.get(0).rate,
                parts.stream()
                        .flatMapToDouble(part -> Arrays.stream(part.samples))
                        .toArray());
    }

    public static Wav silence(int rate, double seconds) {
        return new Wav(rate, new double[(int) (seconds * rate)]);
    }

    public double seconds() {
        return (double) samples.length / rate;
    }

    /** The root mean square. */
    public double level() {
        return Math.sqrt(
                Arrays.stream(samples).map(sample -> sample * sample).average().orElse(0));
    }

    public Wav times(double gain) {
        return new Wav(rate, Arrays.stream(samples).map(sample -> sample * gain).toArray());
    }

    /** With white noise of this root mean square. */
    public Wav noisy(double level, Random random) {
        return new Wav(
                rate,
                Arrays.stream(samples)
                        .map(sample -> sample + level * random.nextGaussian())
                        .toArray());
    }

    /** As 16-bit little-endian samples, without a header. */
    public byte[] raw() {
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        for (double sample : samples) {
            bytes.putShort((short) Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(sample * FULL_SCALE))));
        }
        return bytes.array();
    }

    public Path write(Path file) throws IOException {
        return write(file, format(rate));
    }

    public Path write(Path file, AudioFormat as) throws IOException {
        Files.createDirectories(file.getParent());
        AudioInputStream audio = new AudioInputStream(new ByteArrayInputStream(raw()), format(rate), samples.length);
        AudioSystem.write(AudioSystem.getAudioInputStream(as, audio), AudioFileFormat.Type.WAVE, file.toFile());
        return file;
    }

    private static AudioFormat format(int rate) {
        return new AudioFormat(rate, 16, 1, true, false);
    }
}
