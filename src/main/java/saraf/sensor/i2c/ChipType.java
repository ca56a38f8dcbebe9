package saraf.sensor.i2c;

import java.util.List;

/**
 * How to find a kind of chip.
 *
 * @param name its {@code type} in a configuration
 * @param addresses where it can be; the first is the default
 * @param identities what its identity register may hold; none if it has no such register
 */
record ChipType(String name, List<Integer> addresses, int identityRegister, List<Integer> identities) {
    ChipType(String name, List<Integer> addresses) {
        this(name, addresses, 0, List.of());
    }

    /** Allocates nothing, as {@code contains} would for a value above 127. */
    boolean accepts(int identity) {
        for (int i = 0; i < identities.size(); i++) {
            if (identities.get(i) == identity) {
                return true;
            }
        }
        return false;
    }

    static String hex(int value) {
        return (value < 0x10 ? "0x0" : "0x") + Integer.toHexString(value);
    }
}
