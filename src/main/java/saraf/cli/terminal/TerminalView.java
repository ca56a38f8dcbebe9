package saraf.cli.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import saraf.Mistake;
import saraf.board.Clock;
import saraf.board.simulated.SimulatedBoard;
import saraf.board.simulated.SimulatedSenseHat;
import saraf.device.Device;
import saraf.device.LiveSnapshot;

/** Draws a simulated device at the foot of the terminal, with the log scrolling above it, and passes it the keys. */
public final class TerminalView implements AutoCloseable {
    private static final long FRAME_NANOS = 50 * Clock.MILLISECOND;

    private final Device device;
    private final SimulatedBoard board;
    private final PrintWriter out;
    private final StatusLines status;
    private final SimulatorKeys keys;
    private final Keyboard keyboard;
    private final OnSignal onSignal;
    private final int logRows;
    private boolean open = true;

    private TerminalView(Device device, SimulatedBoard board, PrintWriter out) throws IOException {
        this.device = device;
        this.board = board;
        this.out = out;
        status = new StatusLines(device, true);
        keys = new SimulatorKeys(device, board);
        keyboard = new Keyboard();
        int height = lines().size();
        logRows = Math.max(2, keyboard.rows() - height);
        onSignal = new OnSignal(this::restore);
        out.print("\n".repeat(height) + "\033[" + height + "A\0337\033[1;" + logRows + "r\0338\033[?25l");
        out.flush();
    }

    /** Nothing, unless the board is simulated and a terminal is free for it. */
    public static @Nullable TerminalView open(Device device, PrintWriter out) throws IOException {
        SimulatedBoard board = device.simulator();
        if (board == null || !Keyboard.present() || device.config().sensors().readsStandardInput()) {
            return null;
        }
        TerminalView view = new TerminalView(device, board, out);
        Thread thread = new Thread(view::work, "saraf-terminal");
        thread.setDaemon(true);
        thread.start();
        return view;
    }

    @Override
    public void close() {
        restore();
        onSignal.close();
    }

    private void work() {
        try {
            while (draw()) {
                char key = keyboard.poll();
                if (key == 'q') {
                    device.close();
                } else if (key == 0) {
                    LockSupport.parkNanos(FRAME_NANOS);
                } else {
                    press(key);
                }
            }
        } catch (IOException lostTerminal) {
            device.close();
        }
    }

    private void press(char key) {
        try {
            keys.press(key);
        } catch (Mistake refused) {
            Logger.info(refused.getMessage());
        }
    }

    /** One write, with wrapping off and the cursor put back, so that log lines cannot tear it. */
    private synchronized boolean draw() {
        if (open) {
            out.print("\0337\033[?7l\033[" + (logRows + 1) + "H" + String.join("\033[K\r\n", lines())
                    + "\033[K\033[?7h\0338");
            out.flush();
        }
        return open;
    }

    private List<String> lines() {
        LiveSnapshot live = device.live();
        List<String> lines = new ArrayList<>(List.of(
                "",
                "\033[1m" + device.config().name() + "\033[0m on a simulated board: " + StatusLines.doing(live),
                "",
                "  " + status.leds(live.leds()),
                "  " + status.readings()));
        if (!live.actions().isEmpty()) {
            lines.add("  " + status.actions(live.actions()));
        }
        lines.add("");
        if (!board.servos().isEmpty()) {
            lines.add(lines.size() - 1, "  " + board.servos());
        }
        SimulatedSenseHat hat = board.fittedHat();
        if (hat != null) {
            lines.addAll(lines.size() - 1, MatrixLines.of(hat.pixels()));
        }
        keys.help().forEach(line -> lines.add("  \033[2m" + line + "\033[0m"));
        return lines;
    }

    private synchronized void restore() {
        if (open) {
            open = false;
            out.print("\0337\033[r\0338\033[J\033[?25h");
            out.flush();
            try {
                keyboard.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
