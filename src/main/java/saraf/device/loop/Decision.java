package saraf.device.loop;

import saraf.device.lessons.ClassSlots;

/** One decision, in fields that the loop overwrites. Confidence and novelty are Q16.16. */
public final class Decision {
    /** Whether there is one; if not, the other fields mean nothing. */
    public boolean made;

    /** Where the decided stretch starts, counted in samples since the start. */
    public long row;

    /** The samples in that stretch. */
    public int rows;

    /** The likeliest class. */
    public String best = "";

    public boolean known;
    public int confidence;
    public int novelty;

    /** A gesture or a passing thing happens once, so two alike in a row are two events. */
    public boolean momentary;

    /** The slot whose LED shows it. */
    int slot = ClassSlots.NONE;

    /** The class, or nothing for unknown. */
    public String label() {
        return known ? best : "";
    }

    void copy(Decision other) {
        made = other.made;
        row = other.row;
        best = other.best;
        known = other.known;
        confidence = other.confidence;
        novelty = other.novelty;
        momentary = other.momentary;
        rows = other.rows;
        slot = other.slot;
    }
}
