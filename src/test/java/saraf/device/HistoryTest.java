package saraf.device;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.fixed.Reading;
import saraf.learn.Examples;
import saraf.learn.Settings;
import saraf.learn.Trainer;
import saraf.store.ModelFile;

/** Random sequences of changes, kills and restarts, beside a plain list of what the device should know. */
class HistoryTest {
    private static final String CONFIG = "rate = 50\n[[sensors]]\ntype = 'mpu6050'\nchannels = ['ax', 'ay', 'az']\n"
            + "[learn]\nnetwork = 'hebb'\n[[classes]]\nname = 'a'\nled = 17\n[[classes]]\nname = 'b'\nled = 27\n";
    private static final byte[] BARE_MODEL = ModelFile.bytes(Trainer.train(
                    Examples.builder(List.of("ax"))
                            .add("a", "1")
                            .add("bare", "2")
                            .build(),
                    Settings.DEFAULT)
            .model());

    /** A lesson, by its class and its number of samples. */
    private record Taught(String label, int samples) {}

    /** What a user can see of a state. {@code bare} is whether the model without examples decides. */
    private record Known(List<Taught> lessons, boolean bare) {}

    /** The states that undo and redo can reach, and the current one. */
    private record Expected(List<Known> states, int position) {
        Known now() {
            return states.get(position);
        }

        Expected then(List<Taught> lessons, boolean bare) {
            List<Known> kept = new ArrayList<>(states.subList(Math.max(0, position - 49), position + 1));
            kept.add(new Known(lessons, bare));
            return new Expected(kept, kept.size() - 1);
        }
    }

    @TempDir
    Path state;

    private Random random;
    private FailingDisk disk;
    private Rig rig;
    private int serial;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void nothingWithinTheLastFiftyChangesIsOutOfReach(int seed) throws IOException {
        random = new Random(seed);
        start();
        Expected expected = new Expected(List.of(new Known(List.of(), false)), 0);
        for (int turn = 0; turn < 200; turn++) {
            boolean killed = random.nextInt(5) == 0;
            disk.failsFrom = killed ? disk.steps + random.nextInt(28) : Integer.MAX_VALUE;
            Expected next = act(expected);
            rig.pass(20);
            if (killed || random.nextInt(8) == 0) {
                rig.close();
                start();
            }
            expected = killed ? afterKill(expected, next) : next;
            assertThat(seen()).as("turn " + turn).isEqualTo(expected.now());
        }
        assertThat(expected.states()).hasSizeGreaterThan(40);
        assertThat(walk()).isEqualTo(expected);
        rig.close();
    }

    private void start() throws IOException {
        disk = new FailingDisk();
        disk.failure = FailingDisk.Failure.POWER_CUT;
        rig = new Rig(CONFIG, state, disk);
    }

    /** The change that a kill cut off has happened wholly or not at all. */
    private Expected afterKill(Expected before, Expected after) {
        Expected found = walk();
        assertThat(found).isIn(before, after);
        return found;
    }

    /** Undoes to the beginning, redoes to the end, and comes back. */
    private Expected walk() {
        int position = 0;
        for (; rig.device.knowledge().undo() != null; position++) {
            rig.device.undo();
        }
        assertThatThrownBy(rig.device::undo).hasMessage("there is nothing to undo");
        List<Known> states = new ArrayList<>(List.of(seen()));
        while (rig.device.knowledge().redo() != null) {
            rig.device.redo();
            states.add(seen());
        }
        for (int at = states.size() - 1; at > position; at--) {
            rig.device.undo();
        }
        rig.pass(20);
        return new Expected(states, position);
    }

    private Known seen() {
        TaughtSnapshot taught = rig.device.knowledge();
        return new Known(
                taught.lessons().stream()
                        .map(lesson ->
                                new Taught(lesson.label(), lesson.pieces().size()))
                        .toList(),
                taught.advice().stream().anyMatch(line -> line.startsWith("The model came without its examples")));
    }

    private Expected act(Expected expected) {
        Known now = expected.now();
        List<Taught> lessons = new ArrayList<>(now.lessons());
        List<String> classes = rig.device.knowledge().classes().stream()
                .map(TaughtSnapshot.Taught::name)
                .filter(name -> !name.equals("bare"))
                .toList();
        String name = classes.get(random.nextInt(classes.size()));
        int choice = random.nextInt(13);
        if (choice < 3 && expected.position() > 0) {
            rig.device.undo();
            return new Expected(expected.states(), expected.position() - 1);
        } else if (choice < 6 && expected.position() < expected.states().size() - 1) {
            rig.device.redo();
            return new Expected(expected.states(), expected.position() + 1);
        } else if (choice == 6 && !lessons.isEmpty()) {
            int at = random.nextInt(lessons.size());
            rig.device.deleteLesson(rig.device.knowledge().lessons().get(at).id());
            lessons.remove(at);
        } else if (choice == 7 && !now.bare()) {
            String newName = "name " + ++serial;
            rig.device.renameClass(name, newName);
            lessons.replaceAll(lesson -> lesson.label().equals(name) ? new Taught(newName, lesson.samples()) : lesson);
        } else if (choice == 8 && !now.bare() && classes.size() > 1) {
            rig.device.removeClass(name);
            lessons.removeIf(lesson -> lesson.label().equals(name));
        } else if (choice == 9) {
            return upload(expected);
        } else if (choice == 10 && !lessons.isEmpty()) {
            rig.device.clear();
            return expected.then(List.of(), false);
        } else {
            int samples = 1 + random.nextInt(9);
            rig.device.teach("page", name);
            rig.pass(20L * samples);
            rig.device.stop("page");
            lessons.add(new Taught(name, samples));
        }
        return expected.then(lessons, now.bare());
    }

    private Expected upload(Expected expected) {
        if (!expected.now().bare() && random.nextInt(3) == 0) {
            rig.device.putModel(BARE_MODEL);
            return expected.then(List.of(), true);
        }
        serial++;
        byte[] table = ("ax,ay,az,label\n" + serial + ",0,0,a\n0,0,1,b\n0,0,2,b\n").getBytes(UTF_8);
        if (random.nextBoolean()) {
            rig.device.putExamples(table);
        } else {
            Examples examples = Examples.builder(List.of("ax"))
                    .add("a", Reading.of(serial))
                    .add("b", "0")
                    .build();
            rig.device.putModel(
                    ModelFile.bytes(Trainer.train(examples, Settings.DEFAULT).model(), table));
        }
        return expected.then(List.of(new Taught("a", 1), new Taught("b", 2)), false);
    }
}
