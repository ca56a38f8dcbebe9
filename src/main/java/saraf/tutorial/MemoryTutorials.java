package saraf.tutorial;

import static saraf.tutorial.Vectors.table;
import static saraf.tutorial.Vectors.text;
import static saraf.tutorial.Vectors.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import saraf.fixed.Fixed;
import saraf.fixed.Matrix.Format;
import saraf.fixed.Wide;
import saraf.learn.Model;
import saraf.learn.Textbook;
import saraf.network.Bam;
import saraf.network.Heteroassociative;
import saraf.network.Heteroassociative.Rule;
import saraf.network.Network;

/** The two memories store pairs, recall them, and repair damaged letters. */
final class MemoryTutorials {
    private static final int SIDE = 5;
    private static final String LETTERS = """
            #####  .###.  #..#.
            ..#..  #...#  #.#..
            ..#..  #...#  ##...
            ..#..  #...#  #.#..
            ..#..  .###.  #..#.
            """;
    private static final String DAMAGED = """
            ##.##  .#.#.  #..##
            ..#.#  #...#  ..#..
            #.#..  #.#.#  ##...
            ?????  ??..#  #.???
            ..#..  ??###  #.???
            """;

    private MemoryTutorials() {}

    static void heteroassociative(Script script) {
        script.say("This memory stores pairs of patterns (x, t) by the Hebb rule, with no bias: Δw[i][j] = x[i] t[j]."
                + " The matrix w has a row for each input. An output is 1 where its net is above 0, and otherwise 0.");
        Network memory = new Heteroassociative(Format.EXACT, 4, 2, Rule.HEBB, true);
        script.teach(memory, table("1 0 0 0, 1 1 0 0, 0 0 0 1, 0 0 1 1"), table("1 0, 1 0, 0 1, 0 1"), 1);
        script.say("The rows of w are now "
                + text(Model.weights(memory.layers().get(0)).rows()) + ". Next come two inputs that it never stored:");
        for (int[] x : table("0 1 0 0, 0 1 1 0")) {
            script.row(List.of("x", "net", "y"), text(x), text(memory.net(x)), text(memory.respond(x)));
        }
        script.say("The first is near a stored input, and recalls its partner. The second is as near to two, and gives"
                + " a blend that is no stored pattern.");
        compareRules(script);
        script.say("A memory can also pair a pattern with itself. This one stores three letters of 5 by 5 cells, with 1"
                + " for #, -1 for a dot, and 0 for a cell that is missing (?).");
        int[][] letters = letters(LETTERS);
        Network repairer = new Heteroassociative(Format.EXACT, SIDE * SIDE, SIDE * SIDE, Rule.HEBB, false);
        store(repairer, letters, letters);
        repair(script, repairer::respond);
        script.say("Each cell is voted on by all the others, so a few wrong or missing ones are outvoted.");
    }

    private static void compareRules(Script script) {
        script.say("Inputs that overlap disturb each other under the Hebb rule. The delta rule corrects its own errors"
                + " over many passes, and recalls them exactly:");
        int[][] x = table("1 1 1 0, 1 1 0 0, 0 1 1 1");
        int[][] t = table("1 0, 0 1, 1 0");
        Network hebb = new Heteroassociative(Format.EXACT, 4, 2, Rule.HEBB, true);
        Network delta = new Heteroassociative(Format.EXACT, 4, 2, Rule.DELTA, true);
        delta.learningRate(Wide.ONE / 4);
        store(hebb, x, t);
        store(delta, x, t);
        for (int row = 0; row < x.length; row++) {
            script.row(
                    List.of("x", "t", "y by Hebb", "y by delta"),
                    text(x[row]),
                    text(t[row]),
                    text(hebb.respond(x[row])),
                    text(delta.respond(x[row])));
        }
    }

    static void bam(Script script) {
        script.say(
                "A BAM joins two layers, a and b, by one matrix, which adds a[i] b[j] for each pair that it stores.");
        Bam memory = new Bam(6, 4);
        int[][] as = table("1 -1 1 -1 1 -1, 1 1 1 -1 -1 -1");
        int[][] bs = table("1 1 -1 -1, 1 -1 1 -1");
        for (int pair = 0; pair < as.length; pair++) {
            memory.learn(as[pair], bs[pair]);
            long[][] w = Model.weights(memory.layers().get(0)).rows();
            for (int i = 0; i < w.length; i++) {
                script.row(
                        List.of("pair", "a[i]", "b", "row i of w"),
                        Integer.toString(pair + 1),
                        text(as[pair][i]),
                        text(bs[pair]),
                        text(w[i]));
            }
        }
        int[] a = vector("-1 1 1 -1 -1 -1");
        script.say("Recall goes forward through w and back through its transpose, until nothing changes. Start from "
                + text(a) + ", the second a with one bit wrong. It gives b the net input " + text(memory.net(a)) + ".");
        int[] b = new int[4];
        List<String> headings = List.of("way", "a", "b", "energy");
        for (boolean changed = true; changed; ) {
            memory.forward(a, b);
            script.row(headings, "a → b", text(a), text(b), text(memory.energy(a, b)));
            changed = memory.back(a, b);
            script.row(headings, "b → a", text(a), text(b), text(memory.energy(a, b)));
        }
        script.say("Notice that the energy -a w b never rises, which is why recall must settle. It works from either"
                + " side: b = " + text(bs[0]) + " recalls a = " + text(memory.respondBack(bs[0])) + ".");
        script.say("Here a holds a letter and b its code. A damaged letter (? is missing) recalls the code, and the"
                + " code recalls the whole letter.");
        Bam codes = new Bam(SIDE * SIDE, 4);
        store(codes, letters(LETTERS), table("1 1 -1 -1, 1 -1 1 -1, 1 -1 -1 1"));
        repair(script, damaged -> codes.respondBack(codes.respond(damaged).clone()));
    }

    private static void store(Network memory, int[][] x, int[][] t) {
        Textbook.teach(memory, x, t, 1000, true, Textbook.Observer.NONE);
    }

    private static void repair(Script script, UnaryOperator<int[]> recall) {
        int[][] stored = letters(LETTERS);
        int[][] damaged = letters(DAMAGED);
        for (int letter = 0; letter < stored.length; letter++) {
            List<int[]> shown = List.of(stored[letter], damaged[letter], recall.apply(damaged[letter]));
            List<String> lines = new ArrayList<>(List.of("stored        damaged       recalled"));
            for (int row = 0; row < SIDE; row++) {
                int start = row * SIDE;
                lines.add(shown.stream().map(cells -> line(cells, start)).collect(Collectors.joining("     ")));
            }
            script.add(new Step.Picture(lines));
        }
    }

    private static String line(int[] cells, int start) {
        return Arrays.stream(cells, start, start + SIDE)
                .mapToObj(cell -> cell > 0 ? "#" : cell < 0 ? "." : "?")
                .collect(Collectors.joining(" "));
    }

    /** Letters drawn side by side, each as a vector of its rows in turn. */
    private static int[][] letters(String drawing) {
        return IntStream.range(0, 3)
                .mapToObj(letter -> drawing.lines()
                        .flatMap(line -> Stream.of(line.split(" +", -1)[letter].split("")))
                        .mapToInt(cell -> Fixed.of(".?#".indexOf(cell) - 1))
                        .toArray())
                .toArray(int[][]::new);
    }
}
