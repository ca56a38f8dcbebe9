package saraf.sensor.i2c;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import saraf.Mistake;
import saraf.board.I2cBus;

/**
 * Lists the chips on a bus without changing them. It calls each address, and reads an identity register only at the
 * addresses of chips that have one: to some others, any byte written is a command.
 */
public final class BusScan {
    private static final List<ChipType> KNOWN = List.of(
            Mpu6050.TYPE,
            Adxl345.TYPE,
            Lsm9ds1.TYPE,
            Lsm9ds1Compass.TYPE,
            new ChipType("lis3dh", List.of(0x18, 0x19), 0x0F, List.of(0x33)),
            Bme280.TYPE,
            Bme280.DRY_TYPE,
            Tcs34725.TYPE,
            Sht3x.TYPE,
            Bh1750.TYPE,
            Ads1115.TYPE);

    /**
     * A chip that answered.
     *
     * @param type empty if Saraf has no driver for it
     * @param certain whether it gave its identity, rather than being guessed from its address
     */
    public record Found(int address, String type, boolean certain) {
        public String hexAddress() {
            return ChipType.hex(address);
        }

        @Override
        public String toString() {
            String name = type.isEmpty() ? "a chip that Saraf has no driver for" : type;
            return hexAddress() + " " + name + (certain || type.isEmpty() ? "" : ", going by its address");
        }
    }

    private BusScan() {}

    public static List<Found> of(I2cBus bus) {
        List<Found> chips = new ArrayList<>();
        for (int address = I2cBus.FIRST_ADDRESS; address <= I2cBus.LAST_ADDRESS; address++) {
            Wire wire = new Wire(address).connect(bus);
            if (answers(wire, address)) {
                chips.add(identify(wire, address));
            }
        }
        if (chips.size() > I2cBus.LAST_ADDRESS / 2) {
            throw new Mistake(
                    "Most addresses answer, so SDA is stuck low. Look for a wire between SDA and ground, or a chip without power.");
        }
        return chips;
    }

    /** What to do about a chip whose identity was not the expected one. */
    static String advice(int register, int identity) {
        Optional<ChipType> match = KNOWN.stream()
                .filter(type -> type.identityRegister() == register && type.accepts(identity))
                .findFirst();
        return match.map(type -> "It seems to be a " + type.name() + "; change the sensor to that.")
                .orElse("To see which chips there are, run: saraf doctor");
    }

    /** Probes with an empty write, since an idle SHT3x refuses a read; but with a read where EEPROMs could be harmed. */
    private static boolean answers(Wire wire, int address) {
        boolean memory = address / 8 == 0x30 / 8 || address / 16 == 0x50 / 16;
        if (!memory) {
            wire.receive(0);
        }
        if (memory || wire.failed()) {
            wire.retry();
            wire.receive(1);
        }
        return !wire.failed();
    }

    private static Found identify(Wire wire, int address) {
        for (ChipType type : KNOWN) {
            boolean nameless = type.identities().isEmpty();
            if (type.addresses().contains(address)
                    && (nameless || (type.accepts(wire.read(type.identityRegister())) && !wire.failed()))) {
                return new Found(address, type.name(), !nameless);
            }
        }
        return new Found(address, "", false);
    }
}
