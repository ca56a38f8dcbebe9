package saraf.sensor.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.Allocation;
import saraf.Mistake;
import saraf.board.Clock;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.VirtualClock;
import saraf.fixed.Reading;
import saraf.sensor.Bench;
import saraf.sensor.Sensors;
import saraf.sensor.driver.ReadResult;

/** Lines from files and pipes. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LineStreamTest {
    private final VirtualClock clock = new VirtualClock();
    private final SimulatedBoard board = new SimulatedBoard(clock);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5,-2\n3,0.004\n",
                "1.5\t-2\r\n3\t4e-3",
                "  1.5   -2\r3 0.004\r",
                "1.5, -2,\n\n# a remark, with 1,2 in it\n,,\n3, 0.004,\n",
                "1,5;-2\n3;0,004\n",
                "x:1.5,y:-2\nx: 3, y: 0.004\n",
                "x:1.5 y:-2\nx:3 y:0.004\n",
                "x: 1.5 y: -2\ny: 0.004 x: 3\n",
                "X = 1.5 | Y = -2\nY =\t0.004\tX =\t3\n",
                "x 1.5 y -2\nx (g): 3, y (g): 0.004\n",
                "Acc X: 1.5 m/s^2 Acc Y: -2 m/s^2\nAcc X: 3°C, Acc Y: 0.004 %\n",
                "(1.5, -2)\n[3, 0.004]\n",
                "<1.5,-2>\n/*3,0.004*/\n",
                "1.5,\t-2;\n3,,0.004;\n",
                "09:00:00.020 -> 1.5,-2\n[2024-01-31 09:00:00] 3 0.004\n",
                "[120] 1.5,-2\n140: 3,0.004\n",
                "09:00:00.000 -> y,x\n09:00:00.020 -> -2,1.5\n09:00:00.040 -> 0.004,3\n",
                "x:1.5    \r\ny:-2    \r\nlight:7\r\n>x:3\r\n>y:0.004\r\n",
                "{\"t\": 20, \"y\": -2, \"x\": 1.5, \"id\": \"a b\"}\n{'x': 3, 'y': 4e-3}\n",
                "IMU demo v1.2\n-----\nRange: 8\nFound at 0x68\na,b\n1.5,-2\nIMU demo v1.2\na,b\n3,0.004\n",
                "\uFEFF\"X\",\"y\"\n\"1.5\",\"-2\"\n3,0.004\n",
                "Time,y,x,label\n12:00:01,-2,1.5,flat\n12:00:02,0.004,3,\n"
            })
    void readsLinesAsPeopleAndSketchesWriteThem(String text) throws IOException {
        assertThat(readAll(text, "")).containsExactly("1.5 -2", "3 0.004");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1,2,3", "1,", ",2", "1,nan", "1,2x", "ovf,2", "Ready"})
    void aBadLineIsOneFaultAndNeverASample(String bad) throws IOException {
        List<String> read = readAll("1,2\n" + bad + "\n3,4\n", "");
        assertThat(read).hasSize(3).startsWith("1 2").endsWith("3 4");
        assertThat(read.get(1)).startsWith("Line 2 of ").contains('"' + bad + "\", not the 2 values", "(x, y)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,10", "1,1013.", "1,-1013.2", "1;1013,2", "1"})
    void aLastLineThatWasCutOffIsNoSample(String cut) throws IOException {
        List<String> read = readAll("1,1013.25\n" + cut, "");
        assertThat(read).hasSize(2).startsWith("1 1013.25");
        assertThat(read.get(1)).startsWith("Line 2 of ").contains("cut off");
    }

    @Test
    void aLostLineCostsOneSampleAndTheRestStayInStep() throws IOException {
        assertThat(readAll("x:1\ny:2\ny:4\nx:5\nx:7\ny:8\n", ""))
                .hasSize(4)
                .filteredOn(read -> !read.startsWith("Line"))
                .containsExactly("1 2", "7 8");
    }

    @Test
    void aNameInAnotherChannelsPlaceIsNoSample() throws IOException {
        assertThat(readAll("y:1,b:2\ny:3,b:4\n", "")).singleElement().asString().startsWith("Line 2");
    }

    @Test
    void linesOfTwoSensorsAreNotTakenForOne() throws IOException {
        assertThat(readAll("acc: 1,2\ngyro: 3,4\n".repeat(3), ""))
                .hasSize(6)
                .filteredOn(read -> !read.startsWith("Line"))
                .containsExactly("1 2");
    }

    @Test
    void aGreetingThatNoSampleFollowsIsAFault() throws IOException {
        assertThat(readAll("No IMU found\n", "")).singleElement().asString().contains("No IMU found");
        assertThat(readAll("No IMU found\n".repeat(60) + "1,2\n", "")).hasSize(11);
    }

    @Test
    void everyGoodLineAmongBadOnesIsASample() throws IOException {
        String text = ("1,2\n".repeat(10) + "oops\n").repeat(1000);
        assertThat(readAll(text, "")).hasSize(11_000).filteredOn("1 2"::equals).hasSize(10_000);
    }

    @Test
    void anEndlessLineIsRefused() throws IOException {
        List<String> read = readAll("1," + "0".repeat(14_000_000) + "\n3,4\n", "");
        assertThat(read).hasSize(2).endsWith("3 4");
        assertThat(read.get(0)).contains("is longer than 65536 characters");
    }

    @Test
    void dropsNoLineEvenWhileAChipBesideItStarts() throws IOException {
        List<String> lines =
                IntStream.range(0, 5000).mapToObj(i -> i + " " + -i).toList();
        assertThat(readAll(String.join("\n", lines), "; type = 'bh1750'")).isEqualTo(lines);
    }

    @Test
    void parsingAndQueueingAllocateNothing() {
        LineParser parser = new LineParser(List.of("x", "y"), false);
        LineQueue queue = new LineQueue(4, 2);
        StringBuilder line = new StringBuilder("x:1.5, -2e3");
        long[] parsed = new long[2];
        long[] taken = new long[2];
        assertThat(Allocation.bytes(20_000, () -> {
                    try {
                        parser.parse(line, parsed);
                        queue.put(parsed);
                        queue.take(taken, 0);
                    } catch (InterruptedException e) {
                        throw new AssertionError(e);
                    }
                }))
                .isZero();
        assertThat(taken).containsExactly(Reading.parse("1.5"), Reading.of(-2000));
    }

    @Test
    void aMisspeltFileIsAMistake() {
        assertThatThrownBy(() -> open(folder.resolve("absent"), ""))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("absent is not a file or a serial port");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPortThatGoesQuietOrAwayIsAFaultUntilItIsBack() throws Exception {
        Path pipe = folder.resolve("port");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Bench bench = open(pipe, "");
        try (Sensors sensors = bench.sensors) {
            try (Writer sketch = Files.newBufferedWriter(pipe)) {
                sketch.append("1,2\n").flush();
                await(bench, ReadResult.DATA);
                assertThat(sensors.read(bench.sample)).isEqualTo(ReadResult.WAITING);
                clock.advance(4 * Clock.SECOND);
                assertThat(sensors.read(bench.sample)).isEqualTo(ReadResult.FAULT);
                assertThat(sensors.fault()).contains("has gone quiet");
                sketch.append("3,4\n7,8").flush();
                await(bench, ReadResult.DATA);
            }
            await(bench, ReadResult.FAULT);
            assertThat(sensors.fault()).contains("is not connected");
            assertThat(sensors.read(bench.sample)).isEqualTo(ReadResult.FAULT);
            Files.writeString(pipe, "5,6\n");
            await(bench, ReadResult.DATA);
            assertThat(bench.sample).containsExactly(Reading.of(5), Reading.of(6));
        }
    }

    private static void await(Bench bench, ReadResult wanted) throws InterruptedException {
        while (bench.sensors.read(bench.sample) != wanted) {
            Thread.sleep(1);
        }
    }

    private Bench open(Path path, String others) {
        return new Bench(board, 100, "type = 'stream'; channels = ['x', 'y']; path = '" + path + "'" + others);
    }

    /** Each sample's first two readings, or the fault in its place. */
    private List<String> readAll(String text, String others) throws IOException {
        Bench bench = open(Files.writeString(folder.resolve("lines.txt"), text), others);
        List<String> read = new ArrayList<>();
        for (ReadResult status = bench.tick(); status != ReadResult.END; status = bench.tick()) {
            switch (status) {
                case DATA -> read.add(Reading.format(bench.sample[0]) + " " + Reading.format(bench.sample[1]));
                case FAULT -> read.add(bench.sensors.fault());
                default -> Thread.yield();
            }
        }
        return read;
    }
}
