package saraf.sensor.i2c;

import java.util.Arrays;
import java.util.List;
import saraf.board.Clock;
import saraf.board.I2cBus;
import saraf.fixed.Reading;
import saraf.fixed.SampleRate;
import saraf.fixed.Wide;
import saraf.toml.Section;

/** Any plain chip, as a {@code type = "registers"} table describes it: some writes, then one run of data registers. */
public final class DescribedChip extends Chip {
    private final SetUpScript script;
    private final int data;
    private final int width;
    private final int[] positions;
    private final int length;
    private final boolean bigEndian;
    private final boolean signed;
    private final int shift;
    private final long[] scales;
    private final long[] offsets;
    private final String unit;
    private final long periodNanos;

    public DescribedChip(Section table) {
        super(table, type(table), names(table), names(table));
        int count = chosen.length;
        script = new SetUpScript(table);
        table.require("data", "0x28");
        data = table.integer("data", 0, 255, 0);
        width = table.integer("width", 1, 4, 2);
        if (width > 1) {
            // A guess would give believable nonsense half the time.
            table.require("order", "\"little\" (low byte first) or \"big\"");
        }
        bigEndian = table.choice("order", "big", List.of("little", "big")) == 1;
        signed = table.flag("signed", true);
        shift = table.integer("shift", 0, Byte.SIZE * width - 1, 0);
        scales = table.readings("scale", count, Reading.ONE);
        offsets = table.readings("offset", count, 0);
        unit = table.text("unit", "");
        positions = positions(count);
        length = Arrays.stream(positions).max().orElseThrow() + width;
        if (length > I2cBus.MAX_BYTES) {
            throw table.mistake("channels", "the data may span at most " + I2cBus.MAX_BYTES + " bytes, not " + length);
        }
        long topRate = table.reading("top_rate", Reading.MAX);
        if (topRate <= 0) {
            throw table.mistake("top_rate", "top_rate is the chip's samples a second, and must be above 0");
        }
        periodNanos = new SampleRate(topRate).periodNanos();
    }

    private static ChipType type(Section table) {
        table.require("address", "0x18");
        List<Integer> identity = table.list("identity").stream()
                .map(value -> table.asInteger("identity", value, 0, 255))
                .toList();
        if (identity.size() == 1) {
            throw table.mistake("identity", "identity is a register and what it holds, such as [0x0F, 0x33]");
        }
        return identity.isEmpty()
                ? new ChipType("registers", List.of(0))
                : new ChipType("registers", List.of(0), identity.get(0), identity.subList(1, identity.size()));
    }

    private static List<String> names(Section table) {
        table.require("channels", "[\"x\", \"y\", \"z\"]");
        return table.names("channels", List.of());
    }

    private int[] positions(int count) {
        List<?> given = table.list("positions");
        if (!given.isEmpty() && given.size() != count) {
            throw table.mistake("positions", "positions needs a number for each of the " + count + " channels");
        }
        int[] bytes = new int[count];
        Arrays.setAll(bytes, i -> given.isEmpty() ? i * width : table.asInteger("positions", given.get(i), 0, 255));
        return bytes;
    }

    @Override
    String unit(int channel) {
        return unit;
    }

    @Override
    void setUp() {
        script.rewind();
        continueSetUp();
    }

    @Override
    boolean collect() {
        if (!script.finished()) {
            continueSetUp();
            return false;
        }
        wire.read(data, length);
        long span = 1L << (Byte.SIZE * width - shift);
        long least = signed ? -span / 2 : 0;
        long most = least + span - 1;
        for (int channel = 0; channel < positions.length; channel++) {
            long counts = countsAt(positions[channel]) >> shift;
            long reading = Wide.add(Wide.multiply(counts, scales[channel], 0), offsets[channel]);
            set(channel, Reading.clamp(reading), counts == most || (signed && counts == least));
        }
        require(script.stillHolds(wire), Fault.RESET);
        return true;
    }

    @Override
    int busBytes() {
        return 3 + length + script.checkedBytes();
    }

    @Override
    long periodNanos(int hertz) {
        return periodNanos;
    }

    private void continueSetUp() {
        long wait = script.run(wire);
        // The first value takes the chip a period or two, and until then it reads as zeros.
        pause(script.finished() ? Math.max(2 * periodNanos, 100 * Clock.MILLISECOND) + wait : wait);
    }

    private long countsAt(int at) {
        long counts = 0;
        for (int i = 0; i < width; i++) {
            int next = wire.byteAt(at + (bigEndian ? i : width - 1 - i));
            counts = counts * 256 + (signed && i == 0 ? (byte) next : next);
        }
        return counts;
    }
}
