package saraf.cli.terminal;

import org.tinylog.Logger;

/** Does something if Ctrl-C or SIGTERM ends the program while this is open. */
public final class OnSignal implements AutoCloseable {
    private final Thread hook;

    public OnSignal(Runnable action) {
        hook = new Thread(action, "saraf-signal");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException signalled) {
            Logger.debug("Stopping on a signal.");
        }
    }
}
