package saraf.device.action;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.tinylog.Logger;
import saraf.config.Action;
import saraf.device.timeline.TimelineEntry;
import saraf.fixed.Reading;

/** Runs the actions' commands, a few at a time and each within its time limit. */
public final class CommandRunner {
    private static final int AT_ONCE = 4;
    private static final int MOST_WAITING = 256;

    private final String device;
    private final Consumer<String> failures;
    private final Set<Process> running = ConcurrentHashMap.newKeySet();
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            AT_ONCE, AT_ONCE, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(MOST_WAITING), work -> {
                Thread thread = new Thread(work, "saraf-command");
                thread.setDaemon(true);
                return thread;
            });

    /** Any thread may be the one to report a failure. */
    public CommandRunner(String device, Consumer<String> failures) {
        this.device = device;
        this.failures = failures;
    }

    /** Never waits. */
    void start(Action.Run command, Firing firing) {
        try {
            threads.execute(() -> run(command, firing));
        } catch (RejectedExecutionException refused) {
            fail(
                    firing,
                    threads.isShutdown()
                            ? "was not run, since Saraf is stopping"
                            : "was not run, since " + MOST_WAITING + " others are waiting");
        }
    }

    /** Lets the commands finish for so long, and then ends them. */
    public void finish(long milliseconds) {
        threads.shutdown();
        try {
            if (!threads.awaitTermination(milliseconds, TimeUnit.MILLISECONDS)) {
                Logger.warn("Saraf is stopping, and ends the commands that have not finished.");
                threads.shutdownNow();
                running.forEach(CommandRunner::kill);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run(Action.Run command, Firing firing) {
        // Standard output may be carrying decisions, and standard input samples: the command gets neither.
        ProcessBuilder builder = new ProcessBuilder(command.arguments())
                .directory(command.folder().toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment()
                .putAll(Map.of(
                        "SARAF_DEVICE", device,
                        "SARAF_EVENT", firing.name(),
                        "SARAF_CLASS", firing.label(),
                        "SARAF_TIME", TimelineEntry.format(firing.time())));
        try {
            await(builder.start(), command, firing);
        } catch (IOException failure) {
            fail(firing, "cannot start (" + failure.getMessage() + "): check its path, and that it is executable");
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void await(Process process, Action.Run command, Firing firing) throws IOException, InterruptedException {
        running.add(process);
        try {
            process.getOutputStream().close();
            if (!process.waitFor(command.timeout(), TimeUnit.NANOSECONDS)) {
                fail(
                        firing,
                        "was ended after " + Reading.format(command.timeout()) + " s: mend it, or raise its timeout");
            } else if (process.exitValue() != 0) {
                fail(firing, "failed with status " + process.exitValue());
            }
        } finally {
            kill(process);
            running.remove(process);
        }
    }

    private static void kill(Process process) {
        List<ProcessHandle> children = process.isAlive() ? process.descendants().toList() : List.of();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }

    private void fail(Firing firing, String how) {
        failures.accept("The command of '" + firing.name() + "' " + how + ".");
    }
}
