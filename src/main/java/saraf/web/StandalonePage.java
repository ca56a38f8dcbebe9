package saraf.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import saraf.Json;

/** One HTML file that holds some of the page's scripts and styles, and data for them to draw. It fetches nothing. */
public final class StandalonePage {
    /** How every such file starts. */
    public static final String START = "<!doctype html>\n<!-- Written by Saraf. -->\n";

    private static final Pattern IMPORT = Pattern.compile("(?m)from \"\\./([a-z]+\\.js)\";$");

    private StandalonePage() {}

    /** The script finds the data as JSON in the element {@code #data}. */
    public static String of(String script, List<String> styles, Object data) throws IOException {
        Map<String, String> modules = new TreeMap<>();
        embed(script, modules);
        StringBuilder css = new StringBuilder();
        for (String style : styles) {
            css.append(Assets.text(style));
        }
        // With every < escaped, no name of a user's can end the element that holds it.
        return START
                + """
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
                <title>Saraf</title>
                <style>%s</style>
                <script type="importmap">%s</script>
                <script type="application/json" id="data">%s</script>
                <script type="module">import "%s";</script>
                <main><noscript>This page draws itself with JavaScript.</noscript></main>
                </html>
                """.formatted(
                                css,
                                Json.compact(Map.of("imports", modules)),
                                Json.compact(data).replace("<", "\\u003c"),
                                script);
    }

    /** A module inside a page has no folder, so those that it imports go by their bare names. */
    private static void embed(String name, Map<String, String> modules) throws IOException {
        Matcher imports = IMPORT.matcher(Assets.text(name));
        byte[] source = imports.replaceAll("from \"$1\";").getBytes(UTF_8);
        modules.put(name, "data:text/javascript;base64," + Base64.getEncoder().encodeToString(source));
        for (imports.reset(); imports.find(); ) {
            if (!modules.containsKey(imports.group(1))) {
                embed(imports.group(1), modules);
            }
        }
    }
}
