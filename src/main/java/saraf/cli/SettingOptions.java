package saraf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import saraf.Mistake;
import saraf.learn.Settings;

/** Declares an option for each of the {@link Settings}, which check the values themselves. */
final class SettingOptions {
    private static final int MOST_WEIGHT_BYTES = 1_000_000;
    private static final Pattern BETWEEN_WEIGHTS = Pattern.compile("[\\s\\h,;|()\\[\\]\"\\ufeff]+");
    /** As in {@code 0,1; 0,3}, which may be two numbers or four. */
    private static final Pattern DECIMAL_COMMAS = Pattern.compile("(?<![\\d,.])\\d+,\\d+,?[;\\t ]+-?\\d");

    private static final Pattern NUMBER = Pattern.compile("[-+]?\\.?\\d.*");

    @Option(names = "--task", description = "classify (the default), cluster or anomaly.")
    @Nullable
    String task;

    @Option(
            names = "--network",
            description = "auto (the best in validation), hebb, perceptron, delta, backprop, heteroassociative, bam or"
                    + " kohonen.")
    @Nullable
    String network;

    @Option(names = "--encoding", description = "How columns become inputs: auto, standard or ramp.")
    @Nullable
    String encoding;

    @Option(names = "--signal", description = "What one example is: auto, instant (a row), window or gesture.")
    @Nullable
    String signal;

    @Option(names = "--window", paramLabel = "N", description = "Slide a window of N samples, or of a time such as 2s.")
    @Nullable
    String window;

    @Option(names = "--hop", paramLabel = "N", description = "From one window to the next; a quarter by default.")
    @Nullable
    String hop;

    @Option(
            names = "--sensitivity",
            paramLabel = "X",
            description = "Above 1 calls more unknown, below 1 less, 0 none.")
    @Nullable
    String sensitivity;

    @Option(names = "--epochs", paramLabel = "N", description = "Exactly N passes over all rows, with no validation.")
    @Nullable
    String epochs;

    @Option(names = "--alpha", paramLabel = "X", description = "The learning rate, or a map's first gain.")
    @Nullable
    String alpha;

    @Option(names = "--theta", paramLabel = "X", description = "The perceptron's threshold.")
    @Nullable
    String theta;

    @Option(names = "--hidden", paramLabel = "N[,N]", description = "The sizes of backpropagation's hidden layers.")
    @Nullable
    String hidden;

    @Option(names = "--rule", description = "How a heteroassociative memory stores pairs: hebb or delta.")
    @Nullable
    String rule;

    @Option(names = "--grid", paramLabel = "RxC", description = "A map's rows and columns.")
    @Nullable
    String grid;

    @Option(names = "--mu", paramLabel = "X", description = "What a map's gain is multiplied by as it decays.")
    @Nullable
    String mu;

    @Option(names = "--radius", paramLabel = "X", description = "The radius of a map's window, in units.")
    @Nullable
    String radius;

    @Option(names = "--neighbourhood", paramLabel = "<shape>", description = "A map's window: gaussian or bubble.")
    @Nullable
    String neighbourhood;

    @Option(names = "--seed", paramLabel = "N", description = "Another seed gives other random choices.")
    @Nullable
    String seed;

    @Option(names = "--textbook", description = "The plain rule, on unscaled inputs in the file's order.")
    boolean textbook;

    @Option(
            names = "--weights",
            paramLabel = "X,X|FILE",
            description = "As --textbook, from these starting weights, in the order that show prints them.")
    @Nullable
    String weights;

    @Option(names = "--no-bias", description = "As --textbook, without a bias.")
    boolean noBias;

    static Settings given(ParseResult parsed) throws IOException {
        Settings settings = Settings.DEFAULT;
        for (OptionSpec option : parsed.matchedOptions()) {
            String name = option.longestName().substring(2);
            if (Settings.NAMES.contains(name)) {
                String value = String.valueOf(option.<Object>getValue());
                settings = settings.with(name, name.equals("weights") ? weights(value) : value);
            }
        }
        return settings;
    }

    /** The numbers that were typed, or those in a file, where names may stand beside them as {@code show} has it. */
    private static String weights(String typed) throws IOException {
        List<String> words = words(typed);
        if (words.stream().allMatch(word -> word.matches("[-+.\\deE]+"))) {
            return String.join(",", words);
        }
        Path file = Path.of(typed);
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_WEIGHT_BYTES) {
            throw new Mistake("--weights cannot be '" + typed + "': give numbers such as 0.1,-0.3, or a text file of"
                    + " them under 1 MB");
        }
        String text = new String(Files.readAllBytes(file), UTF_8).replaceAll("(?m)#.*|hidden \\d+|on for \\S+", "");
        List<String> numbers =
                words(text).stream().filter(NUMBER.asMatchPredicate()).toList();
        if (numbers.isEmpty() || text.contains("\0")) {
            throw new Mistake(file + " holds no weights: give a text file of numbers such as 0.1,-0.3");
        }
        return String.join(",", numbers);
    }

    private static List<String> words(String text) {
        if (DECIMAL_COMMAS.matcher(text).find()) {
            throw new Mistake("--weights may have decimal commas: write decimals with a point, and put a space after a"
                    + " comma that parts whole numbers");
        }
        return BETWEEN_WEIGHTS
                .splitAsStream(text.replace('−', '-'))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
