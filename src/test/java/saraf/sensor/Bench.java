package saraf.sensor;

import java.nio.file.Path;
import java.util.Arrays;
import saraf.board.Board;
import saraf.board.Clock;
import saraf.board.simulated.SimulatedBoard;
import saraf.config.Config;
import saraf.fixed.Reading;
import saraf.sensor.driver.ReadResult;

/** Sensors described in TOML, read tick by tick on a board with a virtual clock. */
public final class Bench {
    public final Sensors sensors;
    public final long[] sample;
    private final Clock clock;
    private final long period;

    public Bench(Board board, double rate, String tables) {
        sensors = sensors(rate, tables);
        sample = new long[sensors.channels().size()];
        clock = board.clock();
        period = (long) (Clock.SECOND / rate);
        if (board instanceof SimulatedBoard simulated) {
            sensors.attachTo(simulated);
        }
        sensors.open(board);
    }

    /** Lines are parted by semicolons, and each {@code type} starts a table. */
    public static Sensors sensors(double rate, String tables) {
        String toml = tables.replace("; ", "\n").replaceAll("(?m)^type", "[[sensors]]\ntype");
        return Config.parse("rate = " + rate + "\n" + toml, Path.of("test.toml"))
                .sensors();
    }

    public ReadResult tick() {
        clock.sleepUntil(clock.nanos() + period);
        return sensors.read(sample);
    }

    /** The next sample, as text. */
    String next() {
        for (int i = 0; i < 1000; i++) {
            if (tick() == ReadResult.DATA) {
                return String.join(
                        " ", Arrays.stream(sample).mapToObj(Reading::format).toList());
            }
        }
        throw new AssertionError("No sample came. " + sensors.fault());
    }

    double[] nextValues() {
        return Arrays.stream(next().split(" ")).mapToDouble(Double::parseDouble).toArray();
    }
}
