package saraf.cli.terminal;

import java.io.PrintWriter;
import saraf.Progress;

/** A bar on one line of a terminal. It appears only once the work has taken a while, and leaves nothing behind. */
public final class ProgressBar implements Progress, AutoCloseable {
    private static final int CELLS = 40;

    private final PrintWriter terminal;
    private final long showAt;
    private int shown = -1;

    public ProgressBar(PrintWriter terminal, long delayNanos) {
        this.terminal = terminal;
        showAt = System.nanoTime() + delayNanos;
    }

    @Override
    public void reached(int percent) {
        if (percent > shown && System.nanoTime() - showAt >= 0) {
            shown = percent;
            int done = percent * CELLS / 100;
            terminal.print("\rTraining [" + "#".repeat(done) + " ".repeat(CELLS - done) + "] " + percent + "%");
            terminal.flush();
        }
    }

    @Override
    public void close() {
        if (shown >= 0) {
            terminal.print("\r\u001b[K");
            terminal.flush();
        }
    }
}
