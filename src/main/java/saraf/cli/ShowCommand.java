package saraf.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import saraf.Json;
import saraf.cli.report.ModelText;
import saraf.fixed.Reading;
import saraf.learn.Examples;
import saraf.learn.Model;
import saraf.store.ModelFile;

/** {@code saraf show}. */
@Command(name = "show", description = "Print a model's weights, or draw its map.")
final class ShowCommand extends Subcommand {
    @Parameters(paramLabel = "MODEL", description = "A file that train or a device wrote.")
    private Path modelFile = Path.of("");

    @Option(names = "--json", description = "Print all of it as JSON.")
    private boolean json;

    @Override
    void run(PrintWriter out) throws IOException {
        Model model = ModelFile.load(modelFile);
        if (json) {
            out.println(Json.pretty(members(model)));
        } else {
            ModelText.printFacts(model, out);
            ModelText.printNetwork(model, out);
        }
    }

    private static Map<String, Object> members(Model model) {
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("network", model.network().toString());
        members.put("task", model.task().toString());
        members.put("signal", model.signal().toString());
        members.put("encoding", model.encoding().toString());
        members.put("channels", model.channels());
        members.put("channel_units", model.units());
        members.put("labels", model.labels());
        members.put("targets", model.targets());
        if (model.rate() > 0) {
            members.put("rate", Reading.toDecimal(model.rate()));
        }
        members.put("window", model.window());
        members.put("hop", model.hop());
        members.put("inputs", model.inputs());
        List<Model.Weights> layers = model.layers();
        if (layers.size() == 1) {
            members.putAll(members(layers.get(0)));
        } else if (!layers.isEmpty()) {
            members.put("layers", layers.stream().map(ShowCommand::members).toList());
        }
        Model.UnitMap map = model.map();
        if (map != null) {
            members.put("grid", List.of(map.rows(), map.columns()));
            members.put("units", decimals(map.units()));
            members.put(
                    "unit_labels",
                    Arrays.stream(map.labels())
                            .mapToObj(label ->
                                    label == Examples.NONE ? "" : model.labels().get(label))
                            .toList());
        }
        return members;
    }

    private static Map<String, Object> members(Model.Weights layer) {
        Map<String, Object> members = new LinkedHashMap<>();
        members.put("weights", decimals(layer.rows()));
        members.put("bias", decimals(layer.bias()));
        return members;
    }

    private static List<List<BigDecimal>> decimals(long[][] rows) {
        return Arrays.stream(rows).map(ShowCommand::decimals).toList();
    }

    private static List<BigDecimal> decimals(long[] readings) {
        return Arrays.stream(readings).mapToObj(Reading::toDecimal).toList();
    }
}
