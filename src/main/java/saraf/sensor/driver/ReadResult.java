package saraf.sensor.driver;

/** What came of reading a sensor, from best to worst. */
public enum ReadResult {
    /** The sample is filled in. */
    DATA,
    /** Nothing is wrong, but there is no sample yet: a chip is starting, or a stream has sent no new line. */
    WAITING,
    /** There is no sample, and the data has a gap here. Go on reading: the sensor retries by itself. */
    FAULT,
    /** The input has ended for good. */
    END
}
