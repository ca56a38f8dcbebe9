package saraf.device.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import saraf.board.Board;
import saraf.board.SenseHat;
import saraf.config.Config;
import saraf.device.lessons.ClassSlots;

/** A device's buttons, whose presses become events. */
final class Buttons {
    /** A button, and the event that each of its changes gives, if any. */
    private record Wired(Button button, int slot, Map<Button.Change, Event.Kind> events) {}

    private static final Map<Button.Change, Event.Kind> TEACHING = Map.of(
            Button.Change.PRESSED, Event.Kind.PRESS,
            Button.Change.RELEASED_EARLY, Event.Kind.RELEASE,
            Button.Change.RELEASED_LATE, Event.Kind.RELEASE);
    private static final Map<Button.Change, Event.Kind> FORGETTING =
            Map.of(Button.Change.RELEASED_EARLY, Event.Kind.UNDO, Button.Change.HELD_LONG, Event.Kind.FORGET);
    private static final Map<Button.Change, Event.Kind> PICKING = Map.of(Button.Change.PRESSED, Event.Kind.NEXT);

    private final List<Wired> buttons = new ArrayList<>();

    Buttons(Config config, Board board) {
        for (int slot = 0; slot < config.classes().size(); slot++) {
            add(board, config.classes().get(slot).button(), slot, TEACHING);
        }
        add(board, config.controls().forgetButton(), ClassSlots.NONE, FORGETTING);
        add(board, config.controls().learnButton(), ClassSlots.NONE, TEACHING);
        add(board, config.controls().nextButton(), ClassSlots.NONE, PICKING);
        if (config.controls().senseHat()) {
            SenseHat hat = board.senseHat();
            add(hat.key(SenseHat.Key.MIDDLE), ClassSlots.NONE, TEACHING);
            add(hat.key(SenseHat.Key.DOWN), ClassSlots.NONE, FORGETTING);
            if (config.canPick()) {
                add(hat.key(SenseHat.Key.LEFT), ClassSlots.NONE, PICKING);
                add(hat.key(SenseHat.Key.RIGHT), ClassSlots.NONE, PICKING);
            }
        }
    }

    /** Says whether there were any events. */
    boolean poll(long now, EventRing ring) {
        boolean any = false;
        // With no room a button is left unread, so that its release comes late rather than never.
        for (int i = 0; i < buttons.size() && ring.room() > 0; i++) {
            Wired wired = buttons.get(i);
            Event.Kind kind = wired.events().get(wired.button().poll(now));
            if (kind != null) {
                Event event = ring.claim(kind);
                event.slot = wired.slot();
                ring.publish(event);
                any = true;
            }
        }
        return any;
    }

    private void add(Board board, int pin, int slot, Map<Button.Change, Event.Kind> events) {
        if (pin != Config.NO_PIN) {
            add(board.input(pin, Board.Pull.UP), slot, events);
        }
    }

    private void add(Board.Input input, int slot, Map<Button.Change, Event.Kind> events) {
        buttons.add(new Wired(new Button(input), slot, events));
    }
}
