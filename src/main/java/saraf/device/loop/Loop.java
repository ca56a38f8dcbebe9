package saraf.device.loop;

import org.jspecify.annotations.Nullable;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.config.Config;
import saraf.device.lessons.ClassSlots;

/**
 * One tick: buttons, sensors, decision, LEDs. It takes no lock and allocates nothing, but for the words of a new fault.
 * It tells the other threads what happened through the {@link EventRing}, and obeys their {@link LoopOrders}.
 */
public final class Loop implements Sampler.Listener {
    private static final long GESTURE_SHOWN_NANOS = Clock.SECOND;
    private static final long BLINK_NANOS = 150 * Clock.MILLISECOND;

    /** A line's own event, a change of what is shown before it and after it, and the gap that may end the input. */
    private static final int EVENTS_A_LINE = 4;

    private final Buttons buttons;
    private final Leds leds;
    private final EventRing ring;
    private final LoopOrders orders;
    private final Runnable wakeReader;

    private @Nullable LiveClassifier classifier;
    private long now;
    private long row;
    private volatile @Nullable String fault;

    private final Decision shown = new Decision();
    private int shownSlot = ClassSlots.NONE;
    private long shownUntil = Long.MAX_VALUE;

    // With the ring full these are told late rather than never, so that the page and MQTT agree with the LEDs.
    private boolean shownUntold;
    private @Nullable String faultUntold;

    private int gestures;
    private long blinkUntil;

    /** Claims the pins of the buttons and LEDs. */
    public Loop(Config config, Board board, EventRing ring, LoopOrders orders, Runnable wakeReader) {
        buttons = new Buttons(config, board);
        leds = new Leds(config, board);
        this.ring = ring;
        this.orders = orders;
        this.wakeReader = wakeReader;
    }

    /** Waits for the next tick and does it. Says whether the input goes on. */
    public boolean tick(Sampler sampler) {
        now = sampler.await();
        boolean pressed = buttons.poll(now, ring);
        boolean goesOn = sampler.read(this);
        show(now);
        if (pressed || ring.halfFull()) {
            wakeReader.run();
        }
        return goesOn;
    }

    @Override
    public boolean ready() {
        return !orders.pauseStream && ring.room() >= EVENTS_A_LINE;
    }

    @Override
    public void sample(long[] readings, boolean clipped) {
        fault = null;
        use(orders.classifier);
        Event event = ring.claim(Event.Kind.SAMPLE);
        System.arraycopy(readings, 0, event.sample, 0, readings.length);
        event.clipped = clipped;
        if (classifier != null) {
            classifier.push(readings, row, event.decision);
        }
        row++;
        publish(event);
    }

    @Override
    public void gap() {
        Event event = ring.claim(Event.Kind.GAP);
        if (classifier != null) {
            classifier.end(event.decision);
        }
        publish(event);
    }

    @Override
    public void fault(String words) {
        fault = words;
        faultUntold = words;
        use(null);
        tell();
    }

    /** Sets the LEDs for this moment. */
    public void show(long nanos) {
        now = nanos;
        if (orders.classifier == null) {
            use(null);
        } else if (now >= shownUntil) {
            showNothing();
        }
        tell();
        int caught = orders.gestures;
        blinkUntil = caught > gestures ? now + BLINK_NANOS : blinkUntil;
        gestures = caught;
        int taught = now < blinkUntil || fault != null ? ClassSlots.NONE : orders.taughtSlot;
        leds.show(shown.made ? shownSlot : taught, shown.made && !shown.known, status().litAt(now));
    }

    /** Any thread may ask. */
    public DeviceStatus status() {
        return fault != null ? DeviceStatus.FAULT : orders.status;
    }

    /** What is wrong with a sensor now. Any thread may ask. */
    public @Nullable String currentFault() {
        return fault;
    }

    public Leds leds() {
        return leds;
    }

    /** From one model to the next the LED stays as it is until the new one has an answer. */
    private void use(@Nullable LiveClassifier next) {
        if (next != classifier && next != null) {
            next.reset();
        }
        if (next != classifier && (next == null || next.gestures())) {
            showNothing();
        }
        classifier = next;
    }

    private void showNothing() {
        shownUntold |= shown.made;
        shown.made = false;
        shownUntil = Long.MAX_VALUE;
    }

    private void publish(Event event) {
        if (classifier != null && event.decision.made && classifier.smooth()) {
            shown.copy(event.decision);
            shown.made = classifier.settled();
            shownSlot = classifier.slot();
            shownUntil = shown.gesture ? now + GESTURE_SHOWN_NANOS : Long.MAX_VALUE;
            shownUntold = true;
        }
        ring.publish(event);
        tell();
    }

    private void tell() {
        if (faultUntold != null && ring.room() > 0) {
            Event event = ring.claim(Event.Kind.FAULT);
            event.fault = faultUntold;
            ring.publish(event);
            faultUntold = null;
        }
        if (shownUntold && ring.room() > 0) {
            Event event = ring.claim(Event.Kind.SHOWN);
            event.decision.copy(shown);
            ring.publish(event);
            shownUntold = false;
        }
    }
}
