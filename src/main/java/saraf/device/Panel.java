package saraf.device;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import saraf.board.Board;
import saraf.config.Config;

/** The buttons and LEDs. Those of a class go by its place in the {@link Roster}. */
final class Panel {
    /** No class: all their LEDs are off. */
    static final int DARK = -1;

    static final int UNKNOWN_LED = -2;
    static final int FORGET_BUTTON = -3;
    static final int LEARN_BUTTON = -4;

    private record Key(int place, Button button) {}

    private record Lamp(int place, Board.Output pin) {}

    private final Config config;
    private final List<Key> keys = new ArrayList<>();
    private final List<Lamp> lamps = new ArrayList<>();
    private final Board.@Nullable Output statusLed;
    private volatile int lit = DARK;
    private volatile boolean statusLit;

    Panel(Config config, Board board) {
        this.config = config;
        for (int place = 0; place < config.classes().size(); place++) {
            addKey(board, place, config.classes().get(place).button());
            addLamp(board, place, config.classes().get(place).led());
        }
        Config.Controls controls = config.controls();
        addKey(board, FORGET_BUTTON, controls.forgetButton());
        addKey(board, LEARN_BUTTON, controls.learnButton());
        addLamp(board, UNKNOWN_LED, controls.unknownLed());
        statusLed = controls.statusLed() == Config.NO_PIN ? null : board.output(controls.statusLed());
    }

    /** Writes presses and releases into the journal, and says whether there were any. Allocates nothing. */
    boolean poll(long now, Journal journal) {
        boolean any = false;
        // With no room a button is left unread, so that its release comes late rather than never.
        for (int i = 0; i < keys.size() && journal.room() > 0; i++) {
            Journal.Kind event = keys.get(i).button().poll(now);
            if (event != null) {
                Journal.Entry entry = journal.claim(event);
                entry.button = keys.get(i).place();
                journal.publish(entry);
                any = true;
            }
        }
        return any;
    }

    /** Lights the LED of one place and no other. Only pins that change are written. Allocates nothing. */
    void show(int place, boolean status) {
        for (int i = 0; place != lit && i < lamps.size(); i++) {
            Lamp lamp = lamps.get(i);
            if (lamp.place() == place || lamp.place() == lit) {
                lamp.pin().set(lamp.place() == place);
            }
        }
        if (status != statusLit && statusLed != null) {
            statusLed.set(status);
        }
        lit = place;
        statusLit = status;
    }

    List<LiveSnapshot.Light> lights(Roster roster) {
        int place = lit;
        List<LiveSnapshot.Light> lights = new ArrayList<>();
        for (String name : roster.classes()) {
            int own = roster.place(name);
            lights.add(new LiveSnapshot.Light(
                    LiveSnapshot.Role.CLASS, name, config.pinsAt(own).led(), own == place));
        }
        Config.Controls controls = config.controls();
        lights.add(new LiveSnapshot.Light(
                LiveSnapshot.Role.UNKNOWN, "unknown", controls.unknownLed(), place == UNKNOWN_LED));
        lights.add(new LiveSnapshot.Light(LiveSnapshot.Role.STATUS, "status", controls.statusLed(), statusLit));
        return lights;
    }

    private void addKey(Board board, int place, int pin) {
        if (pin != Config.NO_PIN) {
            keys.add(new Key(place, new Button(board.input(pin, Board.Pull.UP))));
        }
    }

    private void addLamp(Board board, int place, int pin) {
        if (pin != Config.NO_PIN) {
            lamps.add(new Lamp(place, board.output(pin)));
        }
    }
}
