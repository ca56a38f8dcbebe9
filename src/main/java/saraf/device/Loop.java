package saraf.device;

import org.jspecify.annotations.Nullable;
import saraf.board.Clock;
import saraf.device.loop.DeviceStatus;
import saraf.fixed.Reading;
import saraf.learn.Task;
import saraf.sensor.Sensors;

/**
 * One tick: buttons, sensors, decision, LEDs. It takes no lock and allocates nothing, but for the words of a new fault.
 * It tells the other threads what happened through the {@link Journal}, and reads what they decided from volatile
 * fields.
 */
final class Loop {
    private static final long GESTURE_SHOWN_NANOS = Clock.SECOND;
    private static final long BLINK_NANOS = 150 * Clock.MILLISECOND;
    private static final long STALL_NANOS = 250 * Clock.MILLISECOND;

    private final Panel panel;
    private final Journal journal;
    private final Mind mind;
    private final Teacher teacher;
    private final Runnable wakeTeacher;
    private final long[] sample;
    private final long stall;
    private final boolean unlabelled;

    private @Nullable Judge judge;
    private long now;
    private long lastRead = -1;
    private long row;
    private int shown = Panel.DARK;
    private long shownUntil = Long.MAX_VALUE;
    private int gestures;
    private long blinkUntil;
    private volatile @Nullable String fault;

    Loop(Shape shape, Panel panel, Journal journal, Mind mind, Teacher teacher, Runnable wakeTeacher) {
        this.panel = panel;
        this.journal = journal;
        this.mind = mind;
        this.teacher = teacher;
        this.wakeTeacher = wakeTeacher;
        sample = new long[shape.channels().size()];
        unlabelled = shape.task() != Task.CLASSIFY;
        stall = STALL_NANOS + Clock.SECOND * Reading.ONE / shape.rate();
    }

    /** Says whether the input goes on. */
    boolean tick(long nanos, Sensors sensors, boolean sampleIsDue) {
        now = nanos;
        boolean pressed = panel.poll(now, journal);
        boolean goesOn = true;
        if (sensors.streamed()) {
            goesOn = readLines(sensors);
        } else if (sampleIsDue) {
            if (lastRead >= 0 && now - lastRead > stall) {
                gap();
            }
            lastRead = now;
            goesOn = read(sensors);
        }
        show(now);
        if (pressed || journal.halfFull()) {
            wakeTeacher.run();
        }
        return goesOn;
    }

    /** A stream sets its own pace, and its lines can wait, so none is taken that the teacher would miss. */
    private boolean readLines(Sensors sensors) {
        // A whole file could pass undecided while the first model trains, or one that is learnt from the pipe itself.
        if (mind.job() != null && (row == 0 || (unlabelled && sensors.readsStandardInput()))) {
            return true;
        }
        for (int room = journal.room() - 1; room > 0; room--) {
            if (!read(sensors)) {
                return false;
            }
            room = sensors.pending() ? room : 0;
        }
        return true;
    }

    private boolean read(Sensors sensors) {
        switch (sensors.read(sample)) {
            case DATA -> {
                fault = null;
                take(sample, sensors.clipping());
            }
            case FAULT -> {
                if (fault == null) {
                    String words = sensors.fault();
                    fault = words;
                    Journal.Entry entry = journal.claim(Journal.Kind.FAULT);
                    entry.fault = words;
                    journal.publish(entry);
                    use(null);
                }
            }
            case END -> {
                gap();
                return false;
            }
            case WAITING -> {}
        }
        return true;
    }

    void take(long[] readings, boolean clipped) {
        use(teacher.wantsDecisions() ? mind.judge() : null);
        Journal.Entry entry = journal.claim(Journal.Kind.SAMPLE);
        System.arraycopy(readings, 0, entry.sample, 0, readings.length);
        entry.clipped = clipped;
        entry.row = row++;
        if (judge != null) {
            judge.push(entry);
        }
        publish(entry);
    }

    /** Ends any window or gesture. */
    void gap() {
        Journal.Entry entry = journal.claim(Journal.Kind.GAP);
        if (judge != null) {
            judge.end(entry);
        }
        publish(entry);
    }

    void show(long nanos) {
        now = nanos;
        if (mind.judge() == null || !teacher.wantsDecisions()) {
            use(null);
        } else if (now >= shownUntil) {
            rest();
        }
        int caught = teacher.gestures();
        blinkUntil = caught > gestures ? now + BLINK_NANOS : blinkUntil;
        gestures = caught;
        int taught = now < blinkUntil ? Panel.DARK : teacher.place();
        int place = teacher.wantsDecisions() ? shown : taught;
        panel.show(fault == null ? place : Panel.DARK, status().litAt(now));
    }

    DeviceStatus status() {
        if (fault != null) {
            return DeviceStatus.FAULT;
        }
        return teacher.recording() ? DeviceStatus.RECORDING : mind.status();
    }

    @Nullable
    String fault() {
        return fault;
    }

    /** From one model to the next the LED stays as it is until the new one has an answer. */
    private void use(@Nullable Judge next) {
        if (next != judge && next != null) {
            next.reset();
        }
        if (next != judge && (next == null || next.gestures())) {
            rest();
        }
        judge = next;
    }

    private void rest() {
        shown = Panel.DARK;
        shownUntil = Long.MAX_VALUE;
        journal.publish(journal.claim(Journal.Kind.REST));
    }

    private void publish(Journal.Entry entry) {
        Judge decided = entry.judge;
        if (decided != null && entry.changed) {
            shown = entry.shown == Smoother.UNKNOWN ? Panel.UNKNOWN_LED : decided.place(entry.shown);
            shownUntil = decided.gestures() ? now + GESTURE_SHOWN_NANOS : Long.MAX_VALUE;
        }
        journal.publish(entry);
    }
}
