package saraf.tutorial;

import static saraf.tutorial.Vectors.table;
import static saraf.tutorial.Vectors.text;
import static saraf.tutorial.Vectors.vector;

import saraf.fixed.Fixed;
import saraf.fixed.Wide;
import saraf.learn.Textbook;
import saraf.network.Kohonen;

/** Two units share four inputs between them. */
final class KohonenTutorial {
    private KohonenTutorial() {}

    static void run(Script script) {
        script.say("There are no targets here. For each input x, the unit at the least distance wins, and moves towards"
                + " it: Δw = gain (x - w). The gain starts at 0.6, and is halved after each pass.");
        organise(2, new Tracer(script::add));
        Kohonen settled = organise(100, Textbook.Observer.NONE);
        script.say("As the gain fades they settle at " + text(Tracer.points(settled.units(), 1))
                + ". Notice that each unit has become a blend of the inputs that it wins: those are the groups. "
                + Tutorial.LAST_DIGIT);
        script.say("On a larger map the winner takes its neighbours along, so that like inputs land near each other."
                + " Try saraf train FILE --task cluster --grid 10x10 -o map.saraf, and then saraf show map.saraf.");
    }

    private static Kohonen organise(int passes, Textbook.Observer observer) {
        Kohonen map = new Kohonen(1, 2, 4);
        map.units().set(0, vector("0.2 0.6 0.5 0.9"));
        map.units().set(1, vector("0.8 0.4 0.7 0.3"));
        Textbook.Plan plan = new Textbook.Plan(Fixed.ratio(3, 5), Wide.ONE / 2, Kohonen.Window.BUBBLE, 0, 1);
        Textbook.organise(map, table("1 1 0 0, 0 0 0 1, 1 0 0 0, 0 0 1 1"), plan, passes, true, observer);
        return map;
    }
}
