package saraf.cli.report;

import java.io.PrintWriter;
import java.util.Map;

/** What {@code saraf test} found, for programs and for people. */
public sealed interface TestReport permits EvaluationReport, TargetErrors {
    Map<String, Object> figures();

    void print(PrintWriter out);
}
