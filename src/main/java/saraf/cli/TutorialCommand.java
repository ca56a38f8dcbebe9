package saraf.cli;

import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import saraf.cli.report.StepPrinter;
import saraf.tutorial.Tutorial;

/** {@code saraf lesson}. */
@Command(name = "lesson", description = "Work through a network's rule step by step, as on paper.")
final class TutorialCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "NETWORK",
            description = "hebb (the first), perceptron, delta, backprop, heteroassociative, bam, kohonen, or all.")
    private @Nullable String network;

    @Override
    void run(PrintWriter out) {
        List<Tutorial> all = List.of(Tutorial.values());
        StepPrinter printer = new StepPrinter(out);
        for (Tutorial tutorial :
                "all".equals(network) ? all : List.of(network == null ? all.get(0) : Tutorial.named(network))) {
            out.println(tutorial.title() + "\n" + "=".repeat(tutorial.title().length()) + "\n");
            tutorial.steps().forEach(printer);
            printer.finish();
        }
        if (network == null) {
            out.println("The other lessons:");
            all.subList(1, all.size()).forEach(next -> out.printf("  saraf lesson %-18s %s%n", next, next.title()));
        }
    }
}
