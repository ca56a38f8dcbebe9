package saraf.learn.model;

import java.util.List;
import saraf.Limits;
import saraf.fixed.Fixed;
import saraf.fixed.Packer;
import saraf.fixed.Unpacker;

/**
 * Novelty detection: an input's distance from its class's prototypes, over that class's radius. Above 1 the input is
 * unknown. A network's scores cannot tell this, as they only compare the classes with each other.
 *
 * @param classes one for each class, or one for all; none where {@link GestureTemplates} take their place
 * @param sensitivity what novelty is multiplied by
 * @param clearLeads for each class, the lead in score over the runner-up at which it has its whole radius; or none
 */
public record Novelty(List<ClassPrototypes> classes, int sensitivity, int[] clearLeads) {
    /** For models that have an answer to everything. */
    public static final Novelty NONE = new Novelty(List.of(), 0);

    // The share of its radius that is left to a class that only just wins.
    private static final int LEAST_RADIUS = Fixed.ONE / 3;

    public Novelty(List<ClassPrototypes> classes, int sensitivity) {
        this(classes, sensitivity, new int[0]);
    }

    /**
     * The same, where the class has some lead over the runner-up. Untaught movement that strays into a class's radius
     * seldom convinces the network too, so the radius shrinks with the lead.
     */
    int of(int label, int[] values, int lead) {
        int novelty = of(label, values);
        if (clearLeads.length == 0 || lead >= clearLeads[label]) {
            return novelty;
        }
        return Fixed.ratio(
                novelty, LEAST_RADIUS + Fixed.part(Fixed.ONE - LEAST_RADIUS, Fixed.ratio(lead, clearLeads[label])));
    }

    /** Allocates nothing. */
    int of(int label, int[] values) {
        if (sensitivity == 0 || classes.isEmpty()) {
            return 0;
        }
        ClassPrototypes own = classes.get(classes.size() == 1 ? 0 : label);
        return Fixed.multiply(Fixed.ratio(own.distance(values), own.radius()), sensitivity);
    }

    /** A copy in which some values count for less, or for nothing. */
    Novelty withGainsAtMost(int[] limits) {
        return new Novelty(
                classes.stream().map(own -> own.withGainsAtMost(limits)).toList(), sensitivity, clearLeads);
    }

    /** Whether it can judge so many classes by so many values. */
    boolean fits(int labels, int values) {
        boolean fits = classes.size() <= 1 || classes.size() == labels;
        fits &= clearLeads.length == 0 || clearLeads.length == labels;
        for (ClassPrototypes own : classes) {
            int width = own.gains().length;
            fits &= width > 0 && width <= values && own.prototypes().length > 0;
            for (int[] prototype : own.prototypes()) {
                fits &= prototype.length == width;
            }
        }
        return fits;
    }

    void write(Packer out) {
        out.put(sensitivity).put(classes.size());
        classes.forEach(own -> out.put(own.prototypes()).put(own.gains()).put(own.radius()));
        out.put(clearLeads);
    }

    static Novelty read(Unpacker in) {
        int sensitivity = in.number(0, Fixed.MAX);
        ClassPrototypes[] classes = new ClassPrototypes[in.number(0, Limits.CLASSES)];
        for (int c = 0; c < classes.length; c++) {
            classes[c] = new ClassPrototypes(in.rows(), in.ints(), in.number(1, Fixed.MAX));
        }
        return new Novelty(List.of(classes), sensitivity, in.format() == 1 ? new int[0] : in.ints());
    }
}
