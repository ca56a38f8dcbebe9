package saraf.signal.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import saraf.Mistake;
import saraf.fixed.Reading;

class UnitConverterTest {
    private static String convert(String value, String from, String to) {
        long[] sample = {Reading.parse(value)};
        new UnitConverter(List.of(from), new Channels(List.of("x"), List.of(to))).apply(sample);
        return Reading.format(sample[0]);
    }

    @ParameterizedTest
    @CsvSource({
        "2,g,m/s²,19.6133",
        "-9.80665,m/s^2,G,-1",
        "1500,mg,g,1.5",
        "1,rad/s,°/s,57.295779513",
        "180,deg/sec,rad/s,3.141592654",
        "37,°C,°F,98.6",
        "-40,degF,℃,-40",
        "0,ºC,K,273.15",
        "1013.25,hPa,atm,1",
        "0.5,G,µT,50",
        "250,g,kg,0.25",
        "7,dps,°/s,7",
        "7,counts,Counts,7",
        "7,'',g,7",
        "7,g,'',7",
        "9000000000,g,mg,9000000000"
    })
    void converts(String value, String from, String to, String expected) {
        assertThat(convert(value, from, to)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"g,°C", "counts,g"})
    void refusesWhatItCannot(String from, String to) {
        assertThatThrownBy(() -> convert("1", from, to))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("'x' is needed in " + to + ", and comes in " + from);
    }

    @Test
    void findsChannelsWhateverTheirUnits() {
        Channels own = new Channels(List.of("ax", "tilt (x)", "tilt (y)", "t"), List.of("g", "x", "y", "°C"));

        assertThat(own.find(Channels.named(List.of("tilt (y)", "AX [m/s2]", "t (g)", "tilt"))))
                .containsExactly(2, 0, -1, -1);
        assertThat(Channels.unitIn("ax （g）")).isEqualTo("g");
        assertThat(own.headings()).containsExactly("ax (g)", "tilt (x)", "tilt (y)", "t (°C)");
    }
}
