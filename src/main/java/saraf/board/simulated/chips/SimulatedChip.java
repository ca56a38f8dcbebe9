package saraf.board.simulated.chips;

import saraf.board.Clock;

/** A chip as the bus sees it. Neither a write nor a read allocates. */
public interface SimulatedChip {
    /** What a chip responds to. */
    enum Sense {
        MOTION,
        COLOUR,
        ROOM,
        VOLTAGE
    }

    /** A chip whose type is named as in a configuration; {@code registers} gets a LIS3DH. */
    static SimulatedChip of(String type, MotionSource motion, Ambient surroundings, Clock clock) {
        return switch (type) {
            case "mpu6050" -> new SimulatedMpu6050(motion);
            case "adxl345" -> new SimulatedAdxl345(motion);
            case "lsm9ds1" -> new SimulatedLsm9ds1(motion);
            case "lsm9ds1-compass" -> new SimulatedCompass(motion);
            case "lis3dh", "registers" -> new SimulatedLis3dh(motion);
            case "bme280" -> new SimulatedBme280(surroundings, clock, true);
            case "bmp280" -> new SimulatedBme280(surroundings, clock, false);
            case "sht3x" -> new SimulatedSht3x(surroundings, clock);
            case "lps25h" -> new SimulatedLps25h(surroundings);
            case "hts221" -> new SimulatedHts221(surroundings);
            case "tcs34725" -> new SimulatedTcs34725(surroundings);
            case "bh1750" -> new SimulatedBh1750(surroundings, clock);
            case "ads1115" -> new SimulatedAds1115(surroundings, clock);
            default -> throw new IllegalArgumentException("No simulated chip is called " + type);
        };
    }

    default Sense sense() {
        return Sense.ROOM;
    }

    /** Goes to the state that the chip has when its supply comes on. */
    void powerOn();

    /** Takes bytes from the bus; false refuses them. */
    boolean write(byte[] bytes, int length);

    /** Gives bytes to the bus; false refuses. */
    boolean read(byte[] bytes, int length);
}
