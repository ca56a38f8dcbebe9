package saraf.signal.convert;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/**
 * A unit of measure that Saraf can convert. A value in it is {@code (value + zero) * size} in its quantity's base unit.
 *
 * @param spellings as {@link #key} gives them. One may belong to two quantities, as g does
 */
record Unit(String quantity, BigDecimal size, BigDecimal zero, List<String> spellings) {
    private static final List<Unit> KNOWN = List.of(
            of("acceleration", "1", "m/s2 m/s/s ms-2 mps2"),
            of("acceleration", "9.80665", "g g-force"),
            of("acceleration", "0.00980665", "mg millig"),
            of("acceleration", "0.01", "cm/s2"),
            of("acceleration", "0.3048", "ft/s2"),
            of("rotation", "1", "deg/s dps degs-1"),
            of("rotation", "0.001", "mdeg/s mdps"),
            of("rotation", "57.29577951308232", "rad/s rads-1"),
            of("rotation", "6", "rpm"),
            of("angle", "1", "deg"),
            of("angle", "57.29577951308232", "rad"),
            of("temperature", "1.8", "273.15", "degc c celsius"),
            of("temperature", "1", "459.67", "degf f fahrenheit"),
            of("temperature", "1.8", "k kelvin"),
            of("pressure", "1", "pa"),
            of("pressure", "100", "hpa mbar"),
            of("pressure", "1000", "kpa"),
            of("pressure", "100000", "bar"),
            of("pressure", "101325", "atm"),
            of("pressure", "6894.757293168", "psi"),
            of("pressure", "133.322387415", "mmhg"),
            of("pressure", "3386.389", "inhg"),
            of("magnetic field", "1", "ut microtesla"),
            of("magnetic field", "0.001", "nt"),
            of("magnetic field", "1000", "mt"),
            of("magnetic field", "100", "gauss g"),
            of("magnetic field", "0.1", "mgauss mg"),
            of("length", "1", "m"),
            of("length", "0.01", "cm"),
            of("length", "0.001", "mm"),
            of("length", "0.0254", "in inch inches"),
            of("length", "0.3048", "ft"),
            of("speed", "3.6", "m/s"),
            of("speed", "1", "km/h"),
            of("speed", "1.609344", "mph"),
            of("mass", "1", "g"),
            of("mass", "1000", "kg"),
            of("mass", "453.59237", "lb"),
            of("voltage", "1", "v volt volts"),
            of("voltage", "0.001", "mv"),
            of("voltage", "0.000001", "uv"),
            of("current", "1", "a"),
            of("current", "0.001", "ma"),
            of("power", "1", "w"),
            of("power", "1000", "kw"),
            of("light", "1", "lx lux"),
            of("share", "10000", "% %rh rh% percent"),
            of("share", "1", "ppm"),
            of("share", "0.001", "ppb"));

    /** The units that are spelt so: none, one, or one for each of several quantities. */
    static List<Unit> spelt(String text) {
        String key = key(text);
        return KNOWN.stream().filter(unit -> unit.spellings.contains(key)).toList();
    }

    /** A spelling without its variations, so that m/s², m/s^2 and m/sec2 are one. */
    static String key(String text) {
        return Normalizer.normalize(text.replace('º', '°'), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s^*·]", "")
                .replaceAll("°|degrees?", "deg")
                .replaceAll("radians?", "rad")
                .replaceAll("/sec(ond)?", "/s")
                .replace('μ', 'u')
                .replace('−', '-');
    }

    private static Unit of(String quantity, String size, String spellings) {
        return of(quantity, size, "0", spellings);
    }

    private static Unit of(String quantity, String size, String zero, String spellings) {
        return new Unit(quantity, new BigDecimal(size), new BigDecimal(zero), List.of(spellings.split(" ")));
    }
}
