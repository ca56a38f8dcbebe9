package saraf.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.Mistake;
import saraf.board.simulated.Pose;
import saraf.learn.Examples;
import saraf.learn.NetworkKind;
import saraf.learn.Settings;
import saraf.learn.Trainer;
import saraf.store.ModelFile;

class RemoteTest {
    private static final String TILT = Rig.recipe("tilt");

    @TempDir
    Path state;

    private Rig rig;
    private Remote remote;

    @BeforeEach
    void teach() throws IOException {
        open();
        rig.teach("flat", Pose.FLAT);
        rig.teach("upright", Pose.UPRIGHT);
    }

    private void open() throws IOException {
        rig = new Rig(TILT, state);
        remote = rig.device;
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aRealButtonKeepsItsMeaningWhateverOthersDo() {
        remote.teach("page", "side");
        rig.pass(100);
        assertThatThrownBy(() -> remote.teach("mqtt", "flat")).hasMessageContaining("'side' is being taught");

        rig.hold("flat", true);
        rig.pass(100);
        remote.stop("page");

        assertThat(remote.live().teaching()).isEqualTo("flat");
        assertThat(rig.lessons()).containsExactly("flat", "upright", "side");
    }

    @Test
    void classesKeepTheirPinsAcrossARenameAndARestart() throws IOException {
        remote.renameClass("upright", "<b>=1+1, \"up\"</b>");
        remote.removeClass("side");
        remote.addClass("new");
        remote.addClass("unwired");
        rig.close();
        open();

        assertThat(remote.knowledge().classes())
                .containsExactly(
                        new TaughtSnapshot.Taught("flat", 5, 17, 50),
                        new TaughtSnapshot.Taught("<b>=1+1, \"up\"</b>", 6, 27, 50),
                        new TaughtSnapshot.Taught("new", 13, 22, 0),
                        new TaughtSnapshot.Taught("unwired", -1, -1, 0));
        assertThat(rig.show(Pose.UPRIGHT)).containsExactly("upright");
    }

    @Test
    void examplesComeBackUnchanged() {
        byte[] table = remote.examples();
        byte[] model = remote.model();
        remote.clear();
        remote.putExamples(table);
        rig.pass(10);

        assertThat(remote.examples()).isEqualTo(table);
        assertThat(remote.model()).isEqualTo(model);
    }

    @Test
    void aModelThatIsPutOutlivesARestart() throws IOException {
        byte[] model = remote.model();
        rig.teach("side", Pose.SIDE);
        remote.putModel(model);
        rig.close();
        open();

        assertThat(remote.model()).isEqualTo(model);
        assertThat(rig.show(Pose.SIDE)).containsExactly("unknown");
    }

    @Test
    void whatIsRefusedChangesNothing() {
        TaughtSnapshot before = remote.knowledge();
        Examples other = Examples.builder(List.of("lux")).add("a", "1").build();
        byte[] misfit = ModelFile.bytes(Trainer.train(other, Settings.DEFAULT).model());
        List<ThrowingCallable> refused = List.of(
                () -> remote.putModel(misfit),
                () -> remote.putModel(new byte[9]),
                () -> remote.putExamples("ax,ay,az,label\n1,2,3,a\n1,x,3,a\n".getBytes(StandardCharsets.UTF_8)),
                () -> remote.putExamples(new byte[0]),
                () -> remote.addClass("flat"),
                () -> remote.addClass("two\nlines"),
                () -> remote.renameClass("flat", "upright"),
                () -> remote.removeClass("absent"),
                () -> remote.teach("page", "absent"),
                () -> remote.deleteLesson(-1));

        refused.forEach(command -> assertThatThrownBy(command).isInstanceOf(Mistake.class));
        assertThat(remote.knowledge()).isSameAs(before);
    }

    @Test
    void eachEditIsUndoneInTurn() {
        remote.deleteLesson(remote.knowledge().lessons().get(0).id());
        remote.useNetwork(NetworkKind.KOHONEN);
        rig.pass(10);
        assertThat(remote.knowledge().model().network()).isEqualTo(NetworkKind.KOHONEN);

        remote.undo();
        remote.undo();
        rig.pass(10);
        assertThat(rig.lessons()).containsExactly("flat", "upright");
        assertThat(remote.knowledge().model().network()).isEqualTo(NetworkKind.PERCEPTRON);
    }

    @Test
    void comparesTheSevenNetworksWithoutChangingItsOwn() {
        TaughtSnapshot before = remote.knowledge();

        assertThat(remote.compare())
                .extracting(trial -> trial.network())
                .doesNotHaveDuplicates()
                .hasSize(7);
        assertThat(remote.knowledge()).isSameAs(before);
    }

    @Test
    void givesEachSampleOnce() {
        long seen = remote.samples(0).next();
        rig.pass(300);

        assertThat(remote.samples(seen).rows()).hasSize(30);
    }
}
