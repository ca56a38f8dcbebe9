package saraf.learn.textbook;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import saraf.Limits;
import saraf.Mistake;
import saraf.Words;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix;
import saraf.fixed.Reading;
import saraf.fixed.Wide;

/**
 * The weights that an exercise starts from, in the order in which {@code show} prints them.
 *
 * @param readings empty if the network is to choose its own
 */
public record StartingWeights(long[] readings) {
    public boolean isEmpty() {
        return readings.length == 0;
    }

    /** The largest size of any, as a reading. */
    public long largest() {
        return Arrays.stream(readings).map(Math::abs).max().orElse(0);
    }

    /** The size of the one hidden layer that would have this many weights, or else the usual size. */
    public int hiddenUnits(int inputs, int outputs, boolean biased, int usual) {
        int bias = biased ? 1 : 0;
        return units(readings.length - bias * outputs, inputs + bias + outputs, usual);
    }

    /** The size of the map that would have this many weights, or else the usual size. */
    public int mapUnits(int inputs, int usual) {
        return units(readings.length, inputs, usual);
    }

    private static int units(int weights, int each, int usual) {
        return weights > 0 && weights % each == 0 && weights / each <= Limits.UNITS ? weights / each : usual;
    }

    /** Sets each layer in turn, a row for each input and then the bias. */
    public void fill(List<Matrix> layers, boolean biased) {
        int bias = biased ? 1 : 0;
        require(
                layers.stream()
                        .mapToInt(layer -> (layer.inputs() + bias) * layer.outputs())
                        .sum(),
                layers.stream()
                                .map(layer -> Words.count(layer.inputs(), "row") + " of " + layer.outputs()
                                        + (biased ? " and a row for the bias" : ""))
                                .collect(Collectors.joining(", then "))
                        + (biased ? ". If there is no bias, add --no-bias" : ""));
        int next = 0;
        for (Matrix layer : layers) {
            for (int i = 0; i < layer.inputs() + bias; i++) {
                for (int j = 0; j < layer.outputs(); j++) {
                    layer.set(i, j, Wide.fromReading(readings[next++]));
                }
            }
        }
    }

    /** A map's units, a row each, as Q16.16 and divided by {@code scale}. */
    public int[][] points(int units, int inputs, int scale) {
        require(units * inputs, inputs + " for each of " + Words.count(units, "unit"));
        return IntStream.range(0, units)
                .mapToObj(unit -> Arrays.stream(readings, unit * inputs, (unit + 1) * inputs)
                        .mapToInt(reading -> Fixed.ratio(reading, Reading.of(scale)))
                        .toArray())
                .toArray(int[][]::new);
    }

    private void require(int needed, String order) {
        if (readings.length != needed) {
            throw new Mistake("--weights has " + Words.count(readings.length, "number") + ", and this network needs "
                    + needed + ": give " + order);
        }
    }
}
