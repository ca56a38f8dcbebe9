package saraf.web;

import java.util.Arrays;
import java.util.List;
import saraf.tutorial.Step;
import saraf.tutorial.Tutorial;

/** One tutorial of {@code saraf lesson}, which the page shows as a chapter. */
record TutorialView(String name, String title, List<Step> steps) {
    /** Worked out when the first page asks. */
    static final List<TutorialView> ALL = Arrays.stream(Tutorial.values())
            .map(tutorial -> new TutorialView(tutorial.toString(), tutorial.title(), tutorial.steps()))
            .toList();
}
