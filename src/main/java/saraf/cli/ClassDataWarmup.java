package saraf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Runs a small device once, so that the launcher can put the classes that it loads into a class-data sharing archive. All of the
 * archive stays in memory, so the page, MQTT and the other commands are left out.
 */
final class ClassDataWarmup {
    private static final String CONFIG = """
            rate = 50 # as in the recipes, there are comments and tables
            [[sensors]]
            type = "%s"
            channels = ["ax"]
            [learn]
            signal = "%s"
            [[classes]]
            name = "low"
            [[classes]]
            name = "high"
            """;

    private ClassDataWarmup() {}

    /** Takes an empty folder to work in, and an empty standard input. */
    public static void main(String[] args) throws IOException {
        Main.configureLogs(false);
        Path folder = Path.of(args[0]);
        StringBuilder lessons = new StringBuilder("ax,label\n");
        for (int row = 0; row < 600; row++) {
            lessons.append(row % 7).append(row < 200 ? ",low\n" : row < 400 ? ".5e3,high\n" : ",\n");
        }
        String table = Files.writeString(folder.resolve("lessons.csv"), lessons).toString();
        run(folder, "mpu6050", "instant", "--replay=" + table);
        run(folder, "mpu6050", "window", "--replay=" + table);
        run(folder, "stream", "window", "--decisions=" + folder.resolve("decisions.csv"));
    }

    private static void run(Path folder, String sensor, String signal, String option) throws IOException {
        Path config = Files.writeString(folder.resolve("device.toml"), CONFIG.formatted(sensor, signal));
        PrintWriter out = new PrintWriter(System.err, true, UTF_8);
        int status = Main.run(out, out, "run", config.toString(), "--state=" + folder.resolve(signal), option);
        if (status != 0) {
            System.exit(status);
        }
    }
}
