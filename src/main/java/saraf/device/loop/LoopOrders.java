package saraf.device.loop;

import org.jspecify.annotations.Nullable;
import saraf.device.lessons.ClassSlots;

/** All that the rest of the device tells the loop. One thread at a time writes it, and the loop only reads. */
public final class LoopOrders {
    /** What decides; nothing while the device is untaught or records a class. */
    public volatile @Nullable LiveClassifier classifier;

    /** The status, unless a sensor has a fault. */
    public volatile DeviceStatus status = DeviceStatus.UNTAUGHT;

    /** The slot of the class being taught, whose LED is lit meanwhile. */
    public volatile int taughtSlot = ClassSlots.NONE;

    /** The gestures caught in this lesson. The LED blinks for each. */
    public volatile int gestures;

    /** The slot of the class that the learn button teaches, or the slot that it will get. */
    public volatile int pickedSlot;

    /** How often the next button was pressed. The LEDs show the picked class after each press. */
    public volatile int picks;

    /** Whether a stream's lines are to stay in their queue for now. */
    public volatile boolean pauseStream;
}
