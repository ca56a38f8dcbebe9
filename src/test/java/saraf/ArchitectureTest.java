package saraf;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import saraf.fixed.Reading;
import saraf.learn.Decider;
import saraf.learn.Examples;
import saraf.sensor.stream.SoundCard;

/** Data flows one way, and only the edges of the program know decimals or Pi4J. */
class ArchitectureTest {
    private static final String LEARNING = "fixed network signal learn";
    private static final String DEVICE = LEARNING + " json toml data store board sensor config device";

    /** For each package under {@code saraf}, those that it and its sub-packages may use. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("fixed", ""),
            Map.entry("network", "fixed"),
            Map.entry("signal", "fixed"),
            Map.entry("learn", LEARNING),
            Map.entry("json", "fixed"),
            Map.entry("line", "fixed"),
            Map.entry("toml", "fixed"),
            Map.entry("data", "fixed signal learn json line"),
            Map.entry("evaluation", "fixed learn data"),
            Map.entry("store", LEARNING + " data"),
            Map.entry("tutorial", LEARNING),
            Map.entry("board", "fixed"),
            Map.entry("sensor", "line board fixed signal toml"),
            Map.entry("config", LEARNING + " toml data board sensor"),
            Map.entry("device", DEVICE),
            Map.entry("web", DEVICE + " tutorial"),
            Map.entry("mqtt", DEVICE),
            Map.entry("display", DEVICE),
            Map.entry("cli", DEVICE + " evaluation tutorial web mqtt display"));

    private static final int MOST_FILES = 24;

    /** An instruction on floats or doubles, or a field or method with one in its type. */
    private static final Pattern FLOATING = Pattern.compile(
            "^\\s+\\d+: ([fd](add|sub|mul|div|rem|neg|cmp|const|a?load|a?store|return|2)|[il]2[fd])|\\b(float|double)\\b|// (Interface)?Method .*\\)[FD]$");

    /** The Java API's only ways in and out for doubles, each with its body, as javap lists them. */
    private static final Pattern EDGE = Pattern.compile(
            "(?ms)^  public [^\\n]* (of\\(double|toDouble\\(long|push\\(double|add\\(java.lang.String, double).*?^}?$");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("saraf");

    @Test
    void eachPackageUsesOnlyThoseBelowIt() {
        List<String> wrong = new ArrayList<>();
        for (JavaClass from : PRODUCT) {
            String own = part(from);
            List<String> allowed = List.of((own + "  " + MAY_USE.getOrDefault(own, "")).split(" ", -1));
            from.getDirectDependenciesFromSelf().stream()
                    .filter(use -> !allowed.contains(part(use.getTargetClass().getBaseComponentType())))
                    .forEach(use -> wrong.add(use.getDescription()));
        }
        assertThat(wrong).isEmpty();
    }

    /** A package and each of its sub-packages count as separate ones. */
    @Test
    void noPackagesFormACycle() {
        slices().matching("(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(files().map(JavaClass::getSimpleName)).isNotEmpty().doesNotHaveDuplicates();
    }

    @Test
    void noPackageGrowsIntoAHeap() {
        assertThat(files().collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
                .allSatisfy((name, files) -> assertThat(files).as(name).isLessThanOrEqualTo(MOST_FILES));
    }

    @Test
    void aModelNeedsNothingThatTrains() {
        noClasses()
                .that()
                .resideInAPackage("saraf.learn.model")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("saraf.learn", "saraf.learn.train", "saraf.learn.som")
                .check(PRODUCT);
    }

    @Test
    void onlyOnePackageKnowsPi4j() {
        noClasses()
                .that()
                .resideOutsideOfPackage("saraf.board.pi")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.pi4j..")
                .check(PRODUCT);
    }

    @Test
    void learningAndSensorsUseNoFloatingPoint() {
        // The audio library takes the sample rate that it is asked for as a float.
        List<String> parts = List.of((LEARNING + " sensor line").split(" "));
        assertThat(floating(PRODUCT.stream()
                        .filter(type -> parts.contains(part(type)) && !type.isEquivalentTo(SoundCard.class))))
                .isEmpty();
    }

    @Test
    void sensorsAndTheDeviceLeaveTheDoublesOfTheApiAlone() {
        noClasses()
                .that()
                .resideInAnyPackage("saraf.sensor..", "saraf.device..", "saraf.data..", "saraf.evaluation..")
                .should()
                .callMethod(Decider.class, "push", double[].class)
                .orShould()
                .callMethod(Examples.Builder.class, "add", String.class, double[].class)
                .orShould()
                .callMethod(Reading.class, "of", double.class)
                .check(PRODUCT);
    }

    @Test
    void theSimulatorsFloatingPointIsNoticed() {
        assertThat(floating(
                        PRODUCT.stream().filter(type -> type.getPackageName().equals("saraf.board.simulated"))))
                .isNotEmpty();
    }

    private static Stream<JavaClass> files() {
        return PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"));
    }

    private static List<String> floating(Stream<JavaClass> classes) {
        Stream<String> files =
                classes.map(type -> type.getSource().orElseThrow().getUri().toString());
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);
        int status = ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(out, out, Stream.concat(Stream.of("-c", "-p"), files).toArray(String[]::new));
        assertThat(status).isZero();
        return EDGE.matcher(listing.toString())
                .replaceAll("")
                .lines()
                .filter(line -> !line.contains("// String"))
                .filter(FLOATING.asPredicate())
                .toList();
    }

    /** The package under {@code saraf} that a class is in, or nothing. */
    private static String part(JavaClass type) {
        String[] names = type.getPackageName().split("\\.");
        return names.length > 1 && names[0].equals("saraf") ? names[1] : "";
    }
}
