package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.simulated.Pose;
import saraf.cli.Main;
import saraf.data.Dataset;
import saraf.device.state.ExamplesTrailer;
import saraf.store.Disk;
import saraf.store.ModelFile;

/** Real processes, ended by real signals. */
@Tag("heavy")
class KillTest {
    private static final String TILT = Rig.recipe("tilt");
    private static final int FOLDERS = 20;
    private static final int KILLS_A_FOLDER = 10;
    private static final int SAMPLES = 10;
    private static final int STEPS_A_LESSON = 15;
    private static final long STEP_NANOS = 2_000_000;

    @TempDir
    Path folder;

    /** Takes its time over each step of a save, as an SD card does, so that many kills fall inside one. */
    private static final class SlowCard extends Disk {
        @Override
        public void create(Path file, Content content) throws IOException {
            super.create(file, out -> {
                step();
                content.writeTo(out);
            });
        }

        @Override
        public void rename(Path from, Path to) throws IOException {
            step();
            super.rename(from, to);
        }

        @Override
        public void sync(Path folder) throws IOException {
            step();
            super.sync(folder);
        }

        private static void step() {
            System.out.println("step");
            LockSupport.parkNanos(STEP_NANOS);
        }
    }

    /** Teaches without end, and prints the number of examples each time that they are saved. */
    public static void main(String[] args) throws IOException {
        Rig rig = new Rig(TILT, Path.of(args[0]), new SlowCard());
        for (int lesson = 0; ; lesson++) {
            rig.show(lesson % 2 == 0 ? Pose.FLAT : Pose.UPRIGHT);
            rig.press(lesson % 2 == 0 ? "flat" : "upright", 10 * SAMPLES);
            System.out.println(total(rig));
        }
    }

    private static int total(Rig rig) {
        return rig.examples().stream().mapToInt(count -> count).sum();
    }

    private static Process java(Class<?> main, String... args) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        List<String> command = new ArrayList<>(
                List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classes, main.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    @Test
    void twoHundredKillsLoseNoSavedLessonAndTearNoFile() {
        long midSave =
                IntStream.range(0, FOLDERS).parallel().map(this::killInTurn).sum();

        System.out.println(midSave + " of " + FOLDERS * KILLS_A_FOLDER + " kills came in the middle of a file's write");
    }

    private int killInTurn(int seed) {
        Random random = new Random(seed);
        Path state = folder.resolve("state" + seed);
        int midSave = 0;
        try {
            for (int kill = 0; kill < KILLS_A_FOLDER; kill++) {
                int saved = killAtRandom(state, random);
                try (Stream<Path> files = Files.walk(state)) {
                    midSave += files.anyMatch(file -> file.toString().endsWith(".new")) ? 1 : 0;
                }
                assertThat(new ExamplesTrailer(Files.readAllBytes(state.resolve("examples.csv"))).intact())
                        .isTrue();
                assertThat(ModelFile.load(state.resolve("model.saraf")).labels())
                        .startsWith("flat");
                try (Rig rig = new Rig(TILT, state)) {
                    assertThat(total(rig)).isIn(saved, saved + SAMPLES);
                    assertThat(rig.show(Pose.FLAT)).containsExactly("flat");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return midSave;
    }

    /** Kills at some step of a lesson. Gives the number of examples that the process last said were saved. */
    private static int killAtRandom(Path state, Random random) throws IOException {
        Process process = java(KillTest.class, state.toString());
        try (BufferedReader out = process.inputReader()) {
            List<String> said = new ArrayList<>(List.of(lineMatching(out, "\\d+")));
            for (int steps = random.nextInt(STEPS_A_LESSON); steps > 0; steps--) {
                said.add(lineMatching(out, "step|\\d+"));
            }
            LockSupport.parkNanos(random.nextLong(2 * STEP_NANOS));
            process.toHandle().destroyForcibly();
            process.onExit().join();
            return Stream.concat(said.stream(), out.lines())
                    .filter(line -> line.matches("\\d+"))
                    .mapToInt(Integer::parseInt)
                    .max()
                    .orElseThrow();
        }
    }

    private static String lineMatching(BufferedReader out, String pattern) throws IOException {
        String line = out.readLine();
        while (line != null && !line.matches(pattern)) {
            line = out.readLine();
        }
        assertThat(line).as("a line like " + pattern).isNotNull();
        return line;
    }

    @Test
    void aRunningDeviceKeepsOthersOutAndSavesBeforeSigtermEndsIt() throws IOException {
        Path config = Files.writeString(
                folder.resolve("a.toml"), "[[sensors]]\ntype = 'mpu6050'\n[learn]\ntask = 'anomaly'\nseconds = 0.5");
        String[] run = {
            "run",
            config.toString(),
            "--simulate",
            "--state",
            folder.resolve("state").toString()
        };
        Process device = java(Main.class, run);
        try (BufferedReader out = device.inputReader()) {
            lineMatching(out, "Learnt .*");
            StringWriter said = new StringWriter();
            assertThat(Main.run(new PrintWriter(said), new PrintWriter(said), run))
                    .isEqualTo(2);
            assertThat(said.toString()).contains("another Saraf is using");

            device.toHandle().destroy();
            assertThat(device.onExit().join().exitValue()).isEqualTo(143);
        } finally {
            device.destroyForcibly();
        }
        assertThat(Dataset.read(folder.resolve("state/examples.csv")).examples().rows())
                .isEqualTo(50);
    }
}
