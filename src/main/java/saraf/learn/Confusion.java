package saraf.learn;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import saraf.fixed.Fixed;

/** How often each class was taken for each other. Shares are Q16.16, and 0 where there is nothing to share. */
public final class Confusion {
    private final List<String> labels;
    private final int[][] counts;

    public Confusion(List<String> labels) {
        this.labels = List.copyOf(labels);
        counts = new int[labels.size()][labels.size()];
    }

    public void add(int actual, int predicted) {
        counts[actual][predicted]++;
    }

    public List<String> labels() {
        return labels;
    }

    public int count(int actual, int predicted) {
        return counts[actual][predicted];
    }

    /** The examples of a class. */
    public int examples(int actual) {
        return Arrays.stream(counts[actual]).sum();
    }

    public int total() {
        return classes().map(this::examples).sum();
    }

    public int correct() {
        return classes().map(c -> counts[c][c]).sum();
    }

    public int accuracy() {
        return share(correct(), total());
    }

    /** The mean recall of the classes that have examples. */
    public int balancedAccuracy() {
        int[] recalls = classes().filter(c -> examples(c) > 0).map(this::recall).toArray();
        return share(Arrays.stream(recalls).sum(), Fixed.of(recalls.length));
    }

    /** Of the classes that have examples, the first with the lowest recall. */
    public int weakest() {
        return classes()
                .filter(c -> examples(c) > 0)
                .reduce((a, b) -> recall(b) < recall(a) ? b : a)
                .orElse(0);
    }

    public int precision(int label) {
        return share(counts[label][label], classes().map(c -> counts[c][label]).sum());
    }

    public int recall(int label) {
        return share(counts[label][label], examples(label));
    }

    private IntStream classes() {
        return IntStream.range(0, counts.length);
    }

    private static int share(int part, int whole) {
        return whole == 0 ? 0 : Fixed.ratio(part, whole);
    }
}
