package saraf.sensor.driver;

import java.util.Collections;
import java.util.List;
import saraf.board.Board;

/** A driver. Making one checks its options and touches nothing. */
public interface Sensor {
    List<String> channels();

    /** The unit of each channel; empty where there is none, or it is not known. */
    default List<String> units() {
        return Collections.nCopies(channels().size(), "");
    }

    /** Claims pins and looks for chips, or throws a {@link saraf.Mistake}. */
    void open(Board board);

    /** Puts a reading for each channel into {@code sample}, from {@code at} on. Never waits and never allocates. */
    ReadResult read(long[] sample, int at);

    /** Whether its samples come when they will, so that the device follows it and not the clock. */
    default boolean setsPace() {
        return false;
    }

    /** Whether such a sensor has another sample ready. */
    default boolean pending() {
        return false;
    }

    /** Whether the last sample touched the end of the sensor's range. */
    default boolean clipping() {
        return false;
    }

    /** The cause and cure of the last {@link ReadResult#FAULT}. */
    default String fault() {
        return "";
    }

    default void close() {}
}
