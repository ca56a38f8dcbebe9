package saraf.config;

import saraf.Mistake;

/** What a class may be called. */
public final class ClassNames {
    public static final String NORMAL = "normal";
    public static final String ANOMALY = "anomaly";

    /** The class of false firings that were corrected. It is learnt like any other, but never shown or acted on. */
    public static final String NOTHING = "(nothing)";

    private static final int LONGEST = 100;

    private ClassNames() {}

    /** A name that a user typed, without the spaces around it. */
    public static String clean(String typed) {
        String name = typed.strip();
        if (name.isEmpty() || name.length() > LONGEST || name.codePoints().anyMatch(ClassNames::isNoText)) {
            throw new Mistake("a name must be one line of 1 to " + LONGEST + " characters");
        }
        return name;
    }

    /** Half of a surrogate pair, which JSON can carry, has no form in UTF-8. */
    private static boolean isNoText(int codePoint) {
        return Character.isISOControl(codePoint) || Character.getType(codePoint) == Character.SURROGATE;
    }
}
