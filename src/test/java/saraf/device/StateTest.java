package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.Mistake;
import saraf.board.simulated.Pose;
import saraf.data.Dataset;
import saraf.device.loop.DeviceStatus;
import saraf.device.state.ExamplesTrailer;
import saraf.learn.Model;
import saraf.learn.Settings;
import saraf.learn.Trainer;
import saraf.learn.model.NetworkKind;
import saraf.store.ModelFile;

class StateTest {
    private static final String TILT = Rig.recipe("tilt");

    @TempDir
    Path state;

    private Path examples;
    private Path model;

    @BeforeEach
    void teach() throws IOException {
        examples = state.resolve("examples.csv");
        model = state.resolve("model.saraf");
        try (Rig rig = new Rig(TILT, state)) {
            rig.teach("flat", Pose.FLAT);
            rig.teach("upright", Pose.UPRIGHT);
        }
    }

    @Test
    void aRestartNeitherTrainsNorWrites() throws IOException {
        FailingDisk disk = new FailingDisk();
        try (Rig rig = new Rig(TILT, state, disk)) {
            assertThat(rig.device.knowledge().training()).isNull();
            assertThat(rig.show(Pose.UPRIGHT)).containsExactly("upright");
            rig.pass(60_000);
        }
        assertThat(disk.steps).isZero();
    }

    @Test
    void aModelThatIsDamagedMissingOrStaleIsRebuiltByteForByte() throws IOException {
        byte[] good = Files.readAllBytes(model);
        Files.write(model, Arrays.copyOf(good, good.length / 2));
        new Rig(TILT, state).close();
        assertThat(model).hasBinaryContent(good);

        Files.delete(model);
        new Rig(TILT, state).close();
        assertThat(model).hasBinaryContent(good);

        new Rig(TILT.replace("\"perceptron\"", "\"hebb\""), state).close();
        assertThat(ModelFile.load(model).network()).isEqualTo(NetworkKind.HEBB);
        new Rig(TILT, state).close();
        assertThat(model).hasBinaryContent(good);
    }

    @Test
    void trainOnTheExamplesGivesTheDevicesModel() throws IOException {
        Settings settings = Settings.DEFAULT.with("task", "classify").with("network", "perceptron");
        Model trained = Trainer.train(Dataset.read(examples).examples(), settings.with("signal", "instant"))
                .model();

        assertThat(model).hasBinaryContent(ModelFile.bytes(trained, Files.readAllBytes(examples)));
    }

    @Test
    void examplesThatWereDeletedComeBackFromTheModel() throws IOException {
        Files.delete(examples);
        try (Rig rig = new Rig(TILT, state)) {
            rig.teach("side", Pose.SIDE);
            assertThat(rig.lessons()).containsExactly("flat", "upright", "side");
            assertThat(rig.show(Pose.UPRIGHT)).containsExactly("upright");
        }
    }

    @Test
    void aModelThatCannotBeRetrainedGoesOnDecidingAfterARestartToo() throws IOException {
        String small = TILT.replace("network = \"perceptron\"", "network = \"kohonen\"\ngrid = \"1x2\"");
        try (Rig rig = new Rig(small, state)) {
            rig.teach("side", Pose.SIDE);
            assertThat(rig.show(Pose.UPRIGHT)).containsExactly("upright");
        }
        try (Rig rig = new Rig(small, state)) {
            assertThat(rig.show(Pose.FLAT)).containsExactly("flat");
            assertThat(rig.lessons()).containsExactly("flat", "upright", "side");
            assertThat(rig.device.knowledge().advice()).anyMatch(line -> line.startsWith("Cannot train"));
        }
    }

    @Test
    void anEditByHandCanBeUndone() throws IOException {
        Files.writeString(examples, "ax,ay,az,label\n-1,0,0,side\n");
        try (Rig rig = new Rig(TILT, state)) {
            assertThat(rig.lessons()).containsExactly("side");
            assertThat(rig.device.undo()).isEqualTo("Took back the change to the state folder's files.");
            assertThat(rig.lessons()).containsExactly("flat", "upright");
        }
    }

    @Test
    void aDamagedIndexOrStepLosesNoOtherStep() throws IOException {
        Files.writeString(state.resolve("history/index.txt"), "\0\0");
        Files.writeString(state.resolve("history/2.csv"), "\0\0");
        try (Rig rig = new Rig(TILT, state)) {
            rig.device.undo();
            assertThat(rig.lessons()).isEmpty();
            rig.device.redo();
            assertThat(rig.lessons()).containsExactly("flat", "upright");
        }
    }

    @Test
    void theStateBeforeInAFolderOfTheFirstFormatComesBack(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("before"));
        Files.copy(Path.of("src/test/resources/state-format-1/examples.csv"), folder.resolve("before/examples.csv"));
        Files.copy(examples, folder.resolve("examples.csv"));
        try (Rig rig = new Rig(TILT, folder)) {
            rig.teach("side", Pose.SIDE);
        }
        try (Rig rig = new Rig(TILT, folder)) {
            rig.device.undo();
            assertThat(rig.lessons()).containsExactly("flat", "upright");
            rig.device.undo();
            assertThat(rig.lessons()).containsExactly("flat", "=debout, été", "flat");
            assertThatThrownBy(rig.device::undo).hasMessage("there is nothing to undo");
        }
    }

    @Test
    void forgettingAllCanBeUndoneAfterARestart() throws IOException {
        try (Rig rig = new Rig(TILT, state)) {
            rig.press("forget", 3500);
        }
        try (Rig rig = new Rig(TILT, state)) {
            assertThat(rig.status()).isEqualTo(DeviceStatus.UNTAUGHT);
            rig.press("forget", 100);
            assertThat(rig.lessons()).containsExactly("flat", "upright");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"ay\", \"az\"] | \"ay\"] | channels = [ax, ay, az], and this device has [ax, ay]",
                "signal = \"instant\" | window = 32 | signal = instant, and this device has window"
            })
    void stateThatDoesNotFitIsKeptAndTheDifferenceNamed(String old, String changed, String message) throws IOException {
        byte[] before = Files.readAllBytes(examples);

        assertThatThrownBy(() -> new Rig(TILT.replace(old, changed), state))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining(message);
        assertThat(examples).hasBinaryContent(before);
        new Rig(TILT, state).close();
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        Files.writeString(examples, Files.readString(examples).replace("format=1", "format=2"));

        assertThatThrownBy(() -> new Rig(TILT, state)).hasMessageContaining("needs a newer Saraf");
    }

    @Test
    void aTableThatAUserWroteIsWelcomeAndKept() throws IOException {
        String table = "label;AZ;ay;ax\r\n" + "side;0,05;0,04;-0,96\r\nside;-0,05;-0,04;-1,03\r\nside;0;0,01;-1\r\n"
                + "flat;1,03;0,05;0,04\r\nflat;0,96;-0,04;-0,05\r\nflat;1;0;0,01\r\n";
        Files.writeString(examples, table);
        try (Rig rig = new Rig(TILT, state)) {
            assertThat(rig.show(Pose.SIDE)).containsExactly("side");
            rig.teach("upright", Pose.UPRIGHT);
            assertThat(rig.examples()).containsExactly(3, 50, 3);
        }
        assertThat(state.resolve("examples.edited-1.csv")).hasContent(table);
    }

    @Test
    void damagedExamplesAreKeptAsideAndComeBackFromTheHistory() throws IOException {
        String whole = Files.readString(examples);
        String cut = whole.substring(0, whole.indexOf("upright") + 3);
        Files.writeString(examples, cut);
        try (Rig rig = new Rig(TILT, state)) {
            assertThat(rig.show(Pose.UPRIGHT)).containsExactly("upright");
            rig.teach("side", Pose.SIDE);
        }
        Files.writeString(examples, "\0\0\0");
        try (Rig rig = new Rig(TILT, state)) {
            assertThat(rig.lessons()).containsExactly("flat", "upright", "side");
        }
        assertThat(state.resolve("examples.damaged-1.csv")).hasContent(cut);
        assertThat(state.resolve("examples.damaged-2.csv")).hasContent("\0\0\0");
    }

    @Test
    void twoDevicesCannotShareAFolder() throws IOException {
        try (Rig first = new Rig(TILT, state)) {
            assertThatThrownBy(() -> new Rig(TILT, first.device.folder())).hasMessageContaining("another Saraf");
        }
    }

    @Test
    void theFirstFormatOpensWhole(@TempDir Path folder) throws IOException {
        Path fixture = Path.of("src/test/resources/state-format-1/examples.csv");
        Files.copy(fixture, folder.resolve("examples.csv"));
        assertThat(new ExamplesTrailer(Files.readAllBytes(fixture)).intact()).isTrue();

        try (Rig rig = new Rig(TILT, folder)) {
            assertThat(rig.lessons()).containsExactly("flat", "=debout, été", "flat");
            assertThat(rig.device.knowledge().classes())
                    .containsExactly(
                            new TaughtSnapshot.Taught("flat", 5, 17, 20),
                            new TaughtSnapshot.Taught("=debout, été", 6, 27, 10),
                            new TaughtSnapshot.Taught("side", 13, 22, 0),
                            new TaughtSnapshot.Taught("spare", -1, -1, 0));
            assertThat(rig.device.knowledge().settings().network()).isEqualTo(NetworkKind.DELTA);
            assertThat(rig.show(Pose.UPRIGHT)).containsExactly("upright");
        }
    }

    @Test
    void everyNameThatIsAcceptedComesBackAfterARestart() throws IOException {
        List<String> parts = List.of(
                "label",
                "lesson",
                "ax",
                "FLAT",
                "1.0",
                "007",
                "12:30",
                "NaN",
                " ",
                "\u00a0",
                "\u200b",
                "\u2028",
                "e\u0301",
                "\"",
                "'",
                ",",
                ";",
                "#",
                "=",
                "%41",
                "+",
                ":",
                "# saraf-examples format=2",
                " crc32=0",
                "\ud83d\ude00");
        Random random = new Random(1);
        Set<String> names = new LinkedHashSet<>(
                parts.stream().filter(part -> !part.isBlank()).toList());
        while (names.size() < 45) {
            names.add(("x".repeat(random.nextInt(2))
                            + parts.get(random.nextInt(parts.size()))
                            + parts.get(random.nextInt(parts.size())))
                    .strip());
            names.remove("");
        }
        for (String name : names) {
            TaughtSnapshot before;
            try (Rig rig = new Rig(TILT, state)) {
                rig.device.renameClass(rig.lessons().get(1), name);
                before = rig.device.knowledge();
            }
            try (Rig rig = new Rig(TILT, state)) {
                assertThat(rig.device.knowledge().classes()).isEqualTo(before.classes());
                assertThat(rig.device.knowledge().undo()).startsWith("renaming");
            }
        }
    }
}
