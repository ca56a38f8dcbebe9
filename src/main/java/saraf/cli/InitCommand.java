package saraf.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import saraf.Mistake;
import saraf.board.Board;
import saraf.board.pi.Host;
import saraf.board.pi.PiBoard;
import saraf.cli.setup.ConfigTemplate;
import saraf.sensor.i2c.BusScan;
import saraf.store.SafeFile;

/** {@code saraf init}. */
@Command(name = "init", description = "Write a commented configuration from a recipe and the chips that are found.")
final class InitCommand extends Subcommand {

    @Parameters(
            arity = "0..1",
            paramLabel = "RECIPE",
            description = "One of " + ConfigTemplate.NAMES + ". The default is the first that suits the chips.")
    private @Nullable String name;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write, or - for standard output. The default is RECIPE.toml.")
    private @Nullable String output;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Override
    void run(PrintWriter out) throws IOException {
        PrintWriter notes = line().getErr();
        ConfigTemplate asked = name == null ? null : ConfigTemplate.named(name);
        try (Board board = new PiBoard()) {
            List<BusScan.Found> chips = survey(board, notes);
            ConfigTemplate recipe = asked == null ? ConfigTemplate.suiting(chips) : asked;
            String text = recipe.fitted(chips, board, notes::println);
            if ("-".equals(output)) {
                out.print(text);
            } else {
                write(Path.of(output == null ? recipe.name() + ".toml" : output), recipe, text, out);
            }
        }
    }

    private static List<BusScan.Found> survey(Board board, PrintWriter notes) {
        try {
            List<BusScan.Found> chips = BusScan.of(board.i2c(1));
            chips.forEach(chip -> notes.println("Found " + chip + "."));
            return chips;
        } catch (Mistake noBus) {
            notes.println("Cannot look for chips. " + noBus.getMessage());
            return List.of();
        }
    }

    private void write(Path file, ConfigTemplate recipe, String text, PrintWriter out) throws IOException {
        if (Files.exists(file) && !force) {
            throw new Mistake(file + " exists already: name another file with -o, or replace it with --force");
        }
        SafeFile.write(file, text.getBytes(StandardCharsets.UTF_8));

        out.println("Wrote " + file + " from the " + recipe.name() + " recipe. Its first lines give the wiring. Next:");
        out.println(
                new Host().isPi()
                        ? "  saraf doctor " + file + "\n  saraf run " + file
                        : "  saraf run " + file + " --simulate");
    }
}
