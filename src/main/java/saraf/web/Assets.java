package saraf.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import saraf.web.http.Call;
import saraf.web.http.Refusal;

/** The page's own files and uPlot's, from the jar. */
final class Assets {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";
    private static final Map<String, String> ALIASES =
            Map.of("", "index.html", "uplot.js", UPLOT + "uPlot.esm.js", "uplot.css", UPLOT + "uPlot.min.css");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    private Assets() {}

    static void serve(String path, Call call) throws IOException {
        String resource = ALIASES.getOrDefault(path, path);
        String type = TYPES.get(resource.substring(resource.lastIndexOf('.') + 1));
        if (type == null || !path.matches("([a-z]+\\.[a-z]+)?")) {
            throw notFound();
        }
        try (InputStream content = Assets.class.getResourceAsStream(resource)) {
            if (content == null) {
                throw notFound();
            }
            call.reply(type, content.readAllBytes());
        }
    }

    static String text(String name) throws IOException {
        try (InputStream content = Assets.class.getResourceAsStream(ALIASES.getOrDefault(name, name))) {
            return new String(Objects.requireNonNull(content, name).readAllBytes(), UTF_8);
        }
    }

    private static Refusal notFound() {
        return new Refusal(404, "There is nothing at this address. Open the link that the device printed.");
    }
}
