package saraf.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import saraf.config.Config;
import saraf.device.LiveSnapshot;
import saraf.device.Remote;
import saraf.fixed.Fixed;
import saraf.fixed.Reading;

/** A device's LEDs, readings and state as lines of text, for the simulator and the demo. */
public final class StatusLines {
    private static final int MOST_CHANNELS = 12;

    private final Remote device;
    private final boolean coloured;
    private long seen;
    private long[] latest = new long[0];

    public StatusLines(Remote device, boolean coloured) {
        this.device = device;
        this.coloured = coloured;
    }

    public String leds(List<LiveSnapshot.Light> leds) {
        List<String> lights = new ArrayList<>();
        for (LiveSnapshot.Light light : leds) {
            if (light.role() == LiveSnapshot.Role.CLASS || light.pin() != Config.NO_PIN) {
                lights.add(light.lit() ? paint(light.role(), "● " + light.name()) : "○ " + light.name());
            }
        }
        return String.join("  ", lights);
    }

    /** Each action, with how often it has fired. A dot is filled while the action's pin is on. */
    public String actions(List<LiveSnapshot.ActionState> actions) {
        List<String> cells = new ArrayList<>();
        for (LiveSnapshot.ActionState state : actions) {
            String text = state.action().name() + " ×" + state.fired();
            cells.add(state.on() ? paint(LiveSnapshot.Role.STATUS, "● " + text) : "○ " + text);
        }
        return String.join("  ", cells);
    }

    public String readings() {
        Remote.Samples samples = device.samples(seen);
        seen = samples.next();
        latest = samples.rows().isEmpty()
                ? latest
                : samples.rows().get(samples.rows().size() - 1);
        List<String> cells = new ArrayList<>();
        for (int c = 0; c < Math.min(latest.length, MOST_CHANNELS); c++) {
            String value = Reading.format(latest[c], 2);
            cells.add(device.channels().get(c) + " " + value + " ".repeat(Math.max(0, 7 - value.length())));
        }
        return String.join(" ", cells);
    }

    static String doing(LiveSnapshot live) {
        return state(live) + (live.picked() == null ? "" : "; picked: " + live.picked());
    }

    private static String state(LiveSnapshot live) {
        LiveSnapshot.Decision decision = live.decision();
        if (live.teaching() != null) {
            return live.progress() > 0
                    ? "learning, " + Fixed.percent(live.progress())
                    : "recording " + live.teaching() + ": " + live.caught() + " so far";
        }
        if (decision == null) {
            return live.status().toString();
        }
        return live.status() + ": " + (decision.label().isEmpty() ? "none of these" : decision.label()) + ", novelty "
                + Fixed.format(live.novelty(), 1);
    }

    private String paint(LiveSnapshot.Role role, String text) {
        return coloured ? "\033[1;" + (role == LiveSnapshot.Role.CLASS ? 32 : 33) + "m" + text + "\033[0m" : text;
    }
}
