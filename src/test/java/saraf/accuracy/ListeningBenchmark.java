package saraf.accuracy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import saraf.data.Wav;
import saraf.signal.sound.MelBands;

/**
 * What listening costs a device that knows three sounds and hears one every two seconds. It runs through the launcher
 * and the real audio library, whose microphone is a named pipe that is fed in real time. Linux only.
 */
public final class ListeningBenchmark {
    private static final int RATE = 16_000;
    private static final int CHUNK_BYTES = 2 * RATE / MelBands.FRAMES_A_SECOND;
    private static final long CHUNK_NANOS = 1_000_000_000 / MelBands.FRAMES_A_SECOND;
    private static final int SETTLING_SOUNDS = 10;
    private static final int MEASURED_SOUNDS = 15;

    private ListeningBenchmark() {}

    /** The arguments are the launcher and an empty folder to work in. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path work = Path.of(args[1]).toAbsolutePath();
        for (int take = 0; take < 30; take++) {
            sound(take).write(work.resolve("sounds/class-" + take % 3 + "/" + take + ".wav"));
        }
        Path pipe = work.resolve("pipe");
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        Path decisions = work.resolve("decisions.csv");
        Path model = new Program(work).train(work.resolve("sounds"), "");
        try (RandomAccessFile microphone = new RandomAccessFile(pipe.toFile(), "rw")) {
            Process device = LiveWords.device(List.of(args[0]), work, model, pipe)
                    .redirectOutput(decisions.toFile())
                    .start();
            try {
                play(microphone, SETTLING_SOUNDS);
                Duration before = device.info().totalCpuDuration().orElseThrow();
                long start = System.nanoTime();
                play(microphone, MEASURED_SOUNDS);
                double cpu = device.info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .minus(before)
                        .toNanos();
                System.out.printf(
                        "%.2f%% of a core, %.1f MB at most, %d of %d sounds known%n",
                        100 * cpu / (System.nanoTime() - start),
                        peakMegabytes(device),
                        Csv.read(decisions).without("label", "").rows().size(),
                        SETTLING_SOUNDS + MEASURED_SOUNDS);
            } finally {
                device.destroy();
            }
        }
    }

    /** Two notes, in two seconds of noise. */
    private static Wav sound(int take) {
        double hertz = 400 * (1 + take % 3) + take;
        Wav pause = Wav.silence(RATE, 0.75);
        return Wav.joined(List.of(pause, Wav.tone(RATE, hertz, 0.2, 0.25), Wav.tone(RATE, 2 * hertz, 0.2, 0.25), pause))
                .noisy(0.005, new Random(take));
    }

    private static void play(RandomAccessFile microphone, int sounds) throws IOException {
        byte[] audio = Wav.joined(IntStream.range(0, sounds)
                        .mapToObj(ListeningBenchmark::sound)
                        .toList())
                .raw();
        long start = System.nanoTime();
        for (int chunk = 0; (chunk + 1) * CHUNK_BYTES <= audio.length; chunk++) {
            LockSupport.parkNanos(start + chunk * CHUNK_NANOS - System.nanoTime());
            microphone.write(audio, chunk * CHUNK_BYTES, CHUNK_BYTES);
        }
    }

    private static double peakMegabytes(Process process) throws IOException {
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        return Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1")) * 1024 / 1e6;
    }
}
