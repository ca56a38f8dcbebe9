package saraf.accuracy;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import saraf.cli.Main;
import saraf.cli.Ran;

/** Runs the commands as a user types them, keeping their files in one folder. */
record Program(Path work) {
    Path train(Path data, String options) throws IOException {
        Path model = Files.createTempFile(work, "model", ".saraf");
        Ran.saraf("train", data, "-o", model, options).succeeded();
        return model;
    }

    Map<String, Object> test(Path model, Path data) throws IOException {
        return JSON.std.mapFrom(Ran.saraf("test", model, data, "--json").succeeded());
    }

    Csv predict(Path model, Path data) {
        return Csv.parse(Ran.saraf("predict", model, data).succeeded());
    }

    /** Replays a table in a process of its own, and gives the decisions. */
    Csv replay(Path config, Path state, Path data) throws IOException {
        Path decisions = Files.createTempFile(work, "decisions", ".csv");
        Path log = work.resolve("log");
        List<String> command = command("run", config, "--state", state, "--replay", data, "--decisions", decisions);
        Process run = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (run.onExit().join().exitValue() != 0) {
            throw new IOException("the replay failed: " + Files.readString(log));
        }
        return Csv.read(decisions);
    }

    /** What starts the program in a process of its own. */
    static List<String> command(Object... words) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        List.of(words).forEach(word -> command.add(word.toString()));
        return command;
    }

    Path write(Csv table) throws IOException {
        return Files.writeString(Files.createTempFile(work, "table", ".csv"), table.text());
    }
}
