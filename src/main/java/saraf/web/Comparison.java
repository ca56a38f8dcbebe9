package saraf.web;

import java.util.List;
import saraf.device.Remote;
import saraf.device.lessons.Lesson;

/** The seven networks' scores on a device's lessons. They take seconds, so all who ask share one result. */
final class Comparison {
    record Score(String network, float accuracy) {}

    private final Remote device;
    private List<Lesson> compared = List.of();
    private List<Score> scores = List.of();

    Comparison(Remote device) {
        this.device = device;
    }

    synchronized List<Score> scores() {
        List<Lesson> lessons = device.knowledge().lessons();
        if (scores.isEmpty() || !lessons.equals(compared)) {
            scores = device.compare().stream()
                    .map(trial -> new Score(trial.network().toString(), Floats.fixed(trial.accuracy())))
                    .toList();
            compared = lessons;
        }
        return scores;
    }
}
