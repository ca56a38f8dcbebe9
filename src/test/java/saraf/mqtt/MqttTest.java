package saraf.mqtt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import saraf.board.simulated.Gesture;
import saraf.board.simulated.Pose;
import saraf.device.timeline.TimelineEntry;

@Tag("heavy")
class MqttTest {
    private static final String STATE = "saraf/tilt/state";
    private static final String AVAILABILITY = "saraf/tilt/availability";
    private static final String MODEL = "saraf/tilt/command/model";

    @TempDir
    Path folder;

    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private Mosquitto broker;
    private Client client;

    @BeforeEach
    void startBroker() throws Exception {
        broker = keep(new Mosquitto(folder));
        broker.start();
        client = keep(new Client(broker));
    }

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable one : open) {
            one.close();
        }
    }

    @Test
    void publishesEachChangeOfDecisionOnceAndInOrder() throws Exception {
        Board board = connected("").taught();
        Map<String, Object> state = Client.json(client.await(STATE, "\"label\":\"second\""));
        assertThat(state.keySet()).containsExactly("recording", "row", "label", "best", "confidence", "novelty");
        assertThat(((Number) state.get("confidence")).doubleValue()).isBetween(0.5, 1.0);
        client.all(STATE).clear();

        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            board.hold(Pose.FLAT);
            board.hold(Pose.UPRIGHT);
            expected.addAll(List.of("first", "second"));
        }
        board.close();
        client.await(AVAILABILITY, "offline");
        assertThat(client.all(STATE, "label"))
                .filteredOn(label -> !label.equals(""))
                .isEqualTo(expected);
    }

    @Test
    void anActionIsAnEventWithItsTime() throws Exception {
        Board board = connected("[[actions]]\nname = 'laid down'\nwhen = 'first'\nafter = 'second'")
                .taught();
        board.hold(Pose.FLAT);
        client.await("saraf/tilt/event", "laid down");
        assertThat(client.all("saraf/tilt/event", "label")).containsExactly("first");
        assertThat(client.all("saraf/tilt/event", "time"))
                .containsExactly(TimelineEntry.format(
                        board.device.firings(0).items().get(0).time()));
        assertThat(client.all("homeassistant/event/saraf_tilt/action/config", "event_types"))
                .containsExactly(List.of("laid down"));
    }

    @Test
    void aSensorFaultWithdrawsTheDecision() throws Exception {
        Board board = connected("").taught();
        client.await(STATE, "\"label\":\"second\"");
        board.pins.connect(false);
        board.hold(Pose.UPRIGHT);
        client.await(STATE, "\"label\":\"\",\"best\":\"\",\"confidence\":null");
        client.await("saraf/tilt/status", "\"status\":\"fault\"");
    }

    @Test
    void aRepeatedGestureIsAnEventEachTime() throws Exception {
        Board board = board("tilt", "gesture", "");
        board.awaitBroker("connected");
        board.teach("first", () -> board.perform(Gesture.WAVE, 6));
        board.teach("second", () -> board.perform(Gesture.PUNCH, 6));
        board.perform(Gesture.WAVE, 2);
        board.perform(Gesture.PUNCH, 1);
        client.await("saraf/tilt/gesture", "second");
        assertThat(client.all("saraf/tilt/gesture", "event_type")).containsExactly("first", "first", "second");
        assertThat(client.all("homeassistant/event/saraf_tilt/gesture/config", "event_types"))
                .containsExactly(List.of("first", "second"));
    }

    @Test
    void theWillSaysOfflineWhenTheProgramIsKilled() throws Exception {
        Path config = Files.writeString(
                folder.resolve("tilt.toml"), "sensors = [{type = 'stream', channels = ['x']}]\n[mqtt]\n" + address());
        Process saraf = new ProcessBuilder("deploy/saraf", "run", config.toString(), "--state", folder + "/state")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        keep(saraf::destroyForcibly);
        client.await(AVAILABILITY, "online");
        saraf.destroyForcibly();
        client.await(AVAILABILITY, "offline");
    }

    @Test
    void theLateWillOfAnEarlierRunIsPutRight() throws Exception {
        connected("");
        client.await(AVAILABILITY, "online");
        client.send(AVAILABILITY, "offline".getBytes(UTF_8), true);
        Eventually.holds("a third message", () -> client.all(AVAILABILITY).size() == 3);
        assertThat(client.all(AVAILABILITY)).containsExactly("online", "offline", "online");
    }

    @Test
    void takesNoCommandsUnlessTold() throws Exception {
        Board board = connected("").taught();
        client.send("saraf/tilt/command", "undo".getBytes(UTF_8), false);
        // Messages arrive in order, so once this one is answered the command has had its chance.
        client.send(AVAILABILITY, "offline".getBytes(UTF_8), false);
        Eventually.holds("an answer", () -> client.all(AVAILABILITY).size() == 3);
        assertThat(board.device.knowledge().lessons()).hasSize(2);
        assertThat(client.all("saraf/tilt/result")).isEmpty();
    }

    @Test
    void teachesStopsAndUndoes() throws Exception {
        Board board = connected("commands = true");
        assertThat(client.ask("Teach  first\r\n")).containsEntry("ok", true);
        board.hold(Pose.FLAT);
        client.await("saraf/tilt/status", "\"status\":\"recording\",\"teaching\":\"first\"");
        assertThat(client.ask("stop")).containsEntry("ok", true);
        board.hold(Pose.FLAT);
        assertThat(board.pins.lit(Board.FIRST_LED)).isTrue();

        assertThat(client.ask("undo")).containsEntry("ok", true);
        assertThat(board.device.knowledge().lessons()).isEmpty();
        assertThat(client.ask("teach third").get("error")).asString().contains("third");
        assertThat(client.ask("undo everything").get("error")).asString().contains("no command");
    }

    @Test
    void neitherARetainedCommandNorItsRemovalIsObeyed() throws Exception {
        client.send("saraf/tilt/command", "teach first".getBytes(UTF_8), true);
        Board board = connected("commands = true");
        client.send("saraf/tilt/command", new byte[0], true);
        client.ask("undo");
        assertThat(client.all("saraf/tilt/result", "command")).containsExactly("undo");
        assertThat(board.device.live().teaching()).isNull();
    }

    @Test
    void keepsItsModelWhenTheNewOneIsDamagedOrDoesNotFit() throws Exception {
        Board board = connected("commands = true").taught();
        byte[] old = board.device.model();
        byte[] damaged = old.clone();
        damaged[damaged.length / 2]++;
        Board other = board("other", "gesture", "");
        other.teach("first", () -> other.perform(Gesture.WAVE, 4));

        for (byte[] model : List.of(damaged, other.device.model(), "hello".getBytes(UTF_8))) {
            assertThat(client.ask(MODEL, model)).containsEntry("ok", false);
        }
        board.hold(Pose.FLAT);
        assertThat(board.device.model()).isEqualTo(old);
        assertThat(board.pins.lit(Board.FIRST_LED)).isTrue();
    }

    @Test
    void oneTaughtBoardIsCopiedToThirty() throws Exception {
        Board teacher = connected("commands = true").taught();
        List<Board> pupils = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            pupils.add(board("desk-" + i, "instant", "commands = true"));
        }
        for (Board pupil : pupils) {
            pupil.awaitBroker("connected");
        }
        assertThat(client.ask("saraf/all/command/model", teacher.device.model()))
                .containsEntry("ok", true);
        for (int i = 0; i < 30; i++) {
            client.await("saraf/desk-" + i + "/result", "\"ok\":true");
            pupils.get(i).hold(i % 2 == 0 ? Pose.FLAT : Pose.UPRIGHT);
        }
        for (int i = 0; i < 30; i++) {
            client.await("saraf/desk-" + i + "/state", i % 2 == 0 ? "\"label\":\"first\"" : "\"label\":\"second\"");
            assertThat(pupils.get(i).pins.lit(i % 2 == 0 ? Board.FIRST_LED : Board.SECOND_LED))
                    .isTrue();
        }
        assertThat(teacher.device.knowledge().lessons()).hasSize(2);
    }

    @Test
    void decidesWithoutABrokerAndPublishesItsStateEachTimeThatOneReturns() throws Exception {
        broker.close();
        Board board = board("tilt", "instant", "").taught();
        for (Pose pose : List.of(Pose.FLAT, Pose.UPRIGHT)) {
            board.awaitBroker("no answer");
            board.hold(pose);
            broker.start();
            board.awaitBroker("connected");
            Client later = keep(new Client(broker));
            later.await(AVAILABILITY, "online");
            later.await(STATE, pose == Pose.FLAT ? "\"label\":\"first\"" : "\"label\":\"second\"");
            later.await("homeassistant/sensor/saraf_tilt/label/config", STATE);
            broker.close();
        }
    }

    @Test
    void aFrozenBrokerHoldsUpNothingAndEndsItsLesson() throws Exception {
        Board board = connected("commands = true").taught();
        broker.freeze(true);
        for (int i = 0; i < 200; i++) {
            board.hold(Pose.UPRIGHT);
            board.hold(Pose.FLAT);
        }
        assertThat(board.pins.lit(Board.FIRST_LED)).isTrue();
        board.awaitBroker("no answer");
        broker.freeze(false);
        board.awaitBroker("connected");
        client.await(STATE, "\"label\":\"first\"");

        client.ask("teach second");
        broker.close();
        Eventually.holds("the lesson's end", () -> board.device.live().teaching() == null);
    }

    private Board connected(String keys) throws Exception {
        Board board = board("tilt", "instant", keys);
        board.awaitBroker("connected");
        return board;
    }

    private Board board(String name, String signal, String keys) throws IOException {
        return keep(new Board(folder, name, signal, address() + keys));
    }

    private String address() {
        return "broker = 'tcp://127.0.0.1:" + broker.port() + "'\n";
    }

    private <T extends AutoCloseable> T keep(T one) {
        open.push(one);
        return one;
    }
}
