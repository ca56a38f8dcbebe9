package saraf.device.loop;

import java.util.Locale;

/** What a device is doing, and how its status LED shows that. */
public enum DeviceStatus {
    UNTAUGHT("#.........#........."),
    RECORDING("#.#.#.#.#.#.#.#.#.#."),
    TRAINING("#####.....#####....."),
    READY("####################"),
    FAULT("#.#.#...............");

    private static final long STEP_NANOS = 100_000_000;

    private final String blink;

    DeviceStatus(String blink) {
        this.blink = blink;
    }

    public boolean litAt(long nanos) {
        return blink.charAt(Math.floorMod(nanos / STEP_NANOS, blink.length())) == '#';
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
