package saraf.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.FutureTask;
import saraf.board.Clock;
import saraf.board.simulated.Pose;
import saraf.board.simulated.SimulatedBoard;
import saraf.config.Config;
import saraf.device.loop.DeviceStatus;
import saraf.device.loop.Ticker;
import saraf.fixed.Reading;
import saraf.learn.model.NetworkKind;

/**
 * Measures a device at 1 kHz while it retrains without pause, then an empty loop for as long. The argument is the
 * seconds, and docs/performance.md has the command.
 */
final class LoopTiming implements Clock {
    private static final long RATE = 1000;

    private final long[] lateness;
    private volatile boolean measuring;
    private int ticks;

    private LoopTiming(int seconds) {
        lateness = new long[(int) RATE * seconds];
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        System.setProperty("tinylog.level", "warn");
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 60;
        new LoopTiming(seconds).retraining(seconds);
        new LoopTiming(seconds).empty(seconds);
    }

    @Override
    public long nanos() {
        return REAL.nanos();
    }

    @Override
    public void sleepUntil(long nanos) {
        REAL.sleepUntil(nanos);
        if (measuring && ticks < lateness.length) {
            lateness[ticks++] = nanos() - nanos;
        }
    }

    private void retraining(int seconds) throws IOException, InterruptedException {
        String toml = Rig.recipe("tilt").replace("rate = 100", "rate = " + RATE).replace("perceptron", "auto");
        SimulatedBoard board = new SimulatedBoard(this);
        Path state = Files.createTempDirectory(Path.of("target"), "loop-timing");
        try (Device device = Device.open(Config.parse(toml, Path.of("tilt")), board, state)) {
            new Thread(new FutureTask<>(() -> {
                        device.run();
                        return device;
                    }))
                    .start();
            for (Pose pose : List.of(Pose.FLAT, Pose.UPRIGHT, Pose.SIDE)) {
                board.motion().hold(pose);
                Thread.sleep(600);
                device.teach("timing", pose.name().toLowerCase(Locale.ROOT));
                Thread.sleep(2000);
                device.stop("timing");
            }
            long missed = device.live().health().missedTicks();
            measuring = true;
            int trainings = 0;
            for (long end = nanos() + seconds * SECOND; nanos() < end; Thread.sleep(2)) {
                if (device.live().status() == DeviceStatus.READY) {
                    device.useNetwork(trainings++ % 2 == 0 ? NetworkKind.BACKPROP : NetworkKind.AUTO);
                }
            }
            measuring = false;
            report(
                    "Device, retrained " + trainings + " times",
                    device.live().health().missedTicks() - missed);
        }
    }

    private void empty(int seconds) {
        Ticker ticker = new Ticker(this, Reading.of(RATE));
        measuring = true;
        while (ticker.ticks() + ticker.missed() < seconds * RATE) {
            ticker.await();
        }
        report("Empty loop", ticker.missed());
    }

    private void report(String what, long missed) {
        Arrays.sort(lateness, 0, ticks);
        System.out.printf(
                Locale.ROOT,
                "%s: %d ticks, %d missed; lateness median %.3f ms, 99.9th percentile %.3f ms, worst %.3f ms%n",
                what,
                ticks,
                missed,
                lateness[ticks / 2] / 1e6,
                lateness[(int) (ticks * 0.999)] / 1e6,
                lateness[ticks - 1] / 1e6);
    }
}
