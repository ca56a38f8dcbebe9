package saraf.sensor.i2c;

import java.util.List;
import saraf.board.Clock;
import saraf.board.I2cBus;
import saraf.toml.Section;

/**
 * The {@code setup} list of a described chip: writes, and waits between them. Reading the written registers back
 * later shows whether the chip has reset.
 */
final class SetUpScript {
    private static final int LONGEST_WAIT_MILLIS = 10_000;

    /** A step has either bytes or a wait. */
    private record Step(byte[] bytes, long waitNanos) {}

    private final Step[] steps;
    private final boolean check;
    private final boolean[] held;
    private int next;
    private boolean looked;

    SetUpScript(Section table) {
        List<?> items = table.list("setup");
        if (!items.isEmpty() && items.stream().noneMatch(List.class::isInstance)) {
            throw table.mistake("setup", "each write needs brackets of its own, as in [[0x20, 0x57], [0x23, 0x98]]");
        }
        steps = items.stream().map(item -> step(table, item)).toArray(Step[]::new);
        check = table.flag("check", true);
        held = new boolean[steps.length];
    }

    private static Step step(Section table, Object item) {
        if (!(item instanceof List<?> values)) {
            return new Step(new byte[0], table.asInteger("setup", item, 1, LONGEST_WAIT_MILLIS) * Clock.MILLISECOND);
        }
        if (values.isEmpty() || values.size() > I2cBus.MAX_BYTES) {
            throw table.mistake("setup", "a write has from 1 to " + I2cBus.MAX_BYTES + " bytes, its register first");
        }
        byte[] bytes = new byte[values.size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) table.asInteger("setup", values.get(i), 0, 255);
        }
        return new Step(bytes, 0);
    }

    void rewind() {
        next = 0;
    }

    boolean finished() {
        return next == steps.length;
    }

    /** Makes the writes up to the next wait, and gives that wait. */
    long run(Wire wire) {
        while (!finished()) {
            Step step = steps[next++];
            if (step.waitNanos() > 0) {
                return step.waitNanos();
            }
            wire.send(step.bytes());
        }
        return 0;
    }

    /** False if a setting that read back at the first call no longer does. A bit that clears itself never counts. */
    boolean stillHolds(Wire wire) {
        boolean all = true;
        for (int i = 0; check && i < steps.length; i++) {
            if (!looked) {
                held[i] = steps[i].bytes().length > 1 && readsBack(wire, steps[i].bytes());
            } else if (held[i]) {
                all &= readsBack(wire, steps[i].bytes());
            }
        }
        looked |= !wire.failed();
        return all;
    }

    /** The most that {@link #stillHolds} puts on the bus. */
    int checkedBytes() {
        int bytes = 0;
        for (Step step : steps) {
            bytes += check && step.bytes().length > 1 ? step.bytes().length + 2 : 0;
        }
        return bytes;
    }

    private static boolean readsBack(Wire wire, byte[] written) {
        wire.read(written[0], written.length - 1);
        for (int i = 1; i < written.length; i++) {
            if ((byte) wire.byteAt(i - 1) != written[i]) {
                return false;
            }
        }
        return true;
    }
}
