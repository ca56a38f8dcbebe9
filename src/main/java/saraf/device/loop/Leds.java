package saraf.device.loop;

import java.util.ArrayList;
import java.util.List;
import saraf.board.Board;
import saraf.config.Config;
import saraf.device.lessons.ClassSlots;

/** A device's LEDs. Only pins that change are written. Any thread may ask what is lit. */
public final class Leds {
    private static final Board.Output UNWIRED = high -> {};

    private final List<Board.Output> classes = new ArrayList<>();
    private final Board.Output unknownPin;
    private final Board.Output statusPin;
    private volatile int slot = ClassSlots.NONE;
    private volatile boolean unknown;
    private volatile boolean status;

    Leds(Config config, Board board) {
        config.classes().forEach(pins -> classes.add(output(board, pins.led())));
        unknownPin = output(board, config.controls().unknownLed());
        statusPin = output(board, config.controls().statusLed());
    }

    /** The slot whose LED is lit, or would be if it had one; or {@link ClassSlots#NONE}. */
    public int slot() {
        return slot;
    }

    public boolean unknown() {
        return unknown;
    }

    public boolean status() {
        return status;
    }

    boolean wired(int ofSlot) {
        return pin(ofSlot) != UNWIRED;
    }

    void show(int newSlot, boolean newUnknown, boolean newStatus) {
        if (newSlot != slot) {
            pin(slot).set(false);
            pin(newSlot).set(true);
            slot = newSlot;
        }
        if (newUnknown != unknown) {
            unknownPin.set(newUnknown);
            unknown = newUnknown;
        }
        if (newStatus != status) {
            statusPin.set(newStatus);
            status = newStatus;
        }
    }

    private Board.Output pin(int ofSlot) {
        return ofSlot != ClassSlots.NONE && ofSlot < classes.size() ? classes.get(ofSlot) : UNWIRED;
    }

    private static Board.Output output(Board board, int pin) {
        return pin == Config.NO_PIN ? UNWIRED : board.output(pin);
    }
}
