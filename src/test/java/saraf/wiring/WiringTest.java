package saraf.wiring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import saraf.config.Config;

/** Makes the pin tables and pictures from the recipes, and holds those in docs/ to them. */
class WiringTest {
    private static final Path PAGE = Path.of("docs/wiring.md");
    private static final String MARK = "<!-- What follows is made from device-config/ by WiringTest. -->\n";

    @Test
    void theDocsShowEveryRecipeAsItIs() throws IOException {
        for (Map.Entry<Path, String> made : make().entrySet()) {
            if (Boolean.getBoolean("redraw")) {
                Files.writeString(made.getKey(), made.getValue());
            }
            assertThat(made.getKey())
                    .as("a recipe's pins have changed: run mvn test -Dtest=WiringTest -Dredraw=true")
                    .hasContent(made.getValue());
        }
    }

    @Test
    void everyGpioHasItsPlaceOnTheHeader() {
        assertThat(IntStream.rangeClosed(0, 27).map(bcm -> Pin.gpio(bcm).number()))
                .containsExactly(
                        27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18,
                        22, 37, 13);
    }

    private static Map<Path, String> make() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        String written = Files.readString(PAGE);
        StringBuilder page = new StringBuilder(written.substring(0, written.indexOf(MARK) + MARK.length()));
        for (Path recipe : recipes()) {
            String name = recipe.getFileName().toString().replace(".toml", "");
            Config config = Config.read(recipe);
            List<Part> parts = Part.of(config);
            page.append("\n## %s\n\n[device-config/%1$s.toml](../device-config/%1$s.toml)\n\n".formatted(name));
            if (config.sensorTables().stream().anyMatch(sensor -> sensor.value("path") != null)) {
                page.append("The board that sends the readings plugs into a USB port.\n\n");
            }
            if (config.sensorTables().stream().anyMatch(sensor -> "microphone".equals(sensor.value("type")))) {
                page.append("The microphone plugs into a USB port. [Sound](sound.md#microphones) covers I2S ones.\n\n");
            }
            if (parts.isEmpty()) {
                page.append("Nothing to wire: push the HAT onto the header while the Pi is off.\n");
                continue;
            }
            page.append(table(parts)).append("\n![The wiring of %s](wiring/%1$s.svg)\n".formatted(name));
            files.put(Path.of("docs/wiring", name + ".svg"), Picture.of(name, parts));
        }
        files.put(PAGE, page.toString());
        return files;
    }

    private static List<Path> recipes() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("device-config"))) {
            return files.filter(file -> file.toString().endsWith(".toml"))
                    .sorted()
                    .toList();
        }
    }

    private static String table(List<Part> parts) {
        StringBuilder table = new StringBuilder("| Part | Header pin | Name | Goes to |\n|---|---|---|---|\n");
        for (Part part : parts) {
            for (Part.Lead lead : part.leads()) {
                Pin pin = lead.pin();
                table.append(
                        "| %s | %s | %s | %s |\n".formatted(part.name(), pin.number(), pin.name(), lead.terminal()));
            }
        }
        return table.toString();
    }
}
