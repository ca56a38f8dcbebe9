package saraf.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import saraf.config.Config;

/** The option that names a device's state folder. */
final class StateOption {
    @Option(
            names = "--state",
            paramLabel = "DIR",
            description = "Where the device keeps what it learns. Default: ~/.local/state/saraf/NAME.")
    private @Nullable Path state;

    /** The suffix keeps simulated and replayed lessons out of the usual folder, which the real sensors teach. */
    Path folder(Config config, String suffix) {
        if (state != null) {
            return state;
        }
        String states = System.getenv("XDG_STATE_HOME");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        Path base = states == null || states.isEmpty() ? Path.of(home, ".local", "state") : Path.of(states);
        return base.resolve("saraf").resolve(config.name().replaceAll("[/\\\\]|^\\.", "_") + suffix);
    }
}
