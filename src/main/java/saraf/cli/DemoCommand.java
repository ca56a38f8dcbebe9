package saraf.cli;

import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import saraf.cli.demo.DemoScript;
import saraf.cli.demo.TemporaryFolder;
import saraf.cli.demo.WebDemo;
import saraf.cli.terminal.Keyboard;

/** {@code saraf demo}. */
@Command(name = "demo", description = "Watch a simulated device learn poses, gestures and clusters.")
final class DemoCommand extends Subcommand {
    @ArgGroup(exclusive = false)
    @Nullable
    WebDemo web;

    @Override
    void run(PrintWriter out) throws IOException {
        // The demo tells of each lesson itself, so the device's log would only repeat it.
        System.getProperties().putIfAbsent("tinylog.level@saraf.device", "error");
        try (TemporaryFolder folder = new TemporaryFolder()) {
            if (web != null) {
                web.serve(out, folder.path());
            } else {
                new DemoScript(out, folder.path(), Keyboard.present()).play();
            }
        }
    }
}
