package saraf.evaluation;

import java.util.function.Consumer;
import saraf.data.Rows;
import saraf.fixed.SampleRate;
import saraf.learn.Decider;
import saraf.learn.Model;
import saraf.learn.model.Signal;

/** Feeds a table's rows to a model, at each file's own rate and times, and passes on each decision. */
public final class TableDecider {
    private final Model model;
    private final Rows rows;
    private final boolean live;
    private final Consumer<TableDecider> listener;
    private final Consumer<String> log;
    private Decider decider;
    private long rate;
    private long decisions;
    private boolean advised;

    // A decision that the end of a stretch brings comes after the next row has been read.
    private String recording = "";
    private long firstRow;

    /** With {@code live}, gestures are found in the rows. The log gets what the user should know. */
    public TableDecider(Model model, Rows rows, boolean live, Consumer<TableDecider> listener, Consumer<String> log) {
        this.listener = listener;
        this.model = model;
        this.rows = rows;
        this.live = live;
        this.log = log;
        decider = newDecider();
    }

    /** Takes the current row. */
    public void push() {
        push(() -> {});
    }

    /** The same, and runs something between the end of the last stretch, if there is one, and the row. */
    void push(Runnable beforeRow) {
        if (rows.starts()) {
            passOnIf(decider.end());
            recording = rows.recording();
            firstRow = rows.firstRow();
            if (rows.rate() != rate) {
                advise();
                decider = newDecider();
            }
        }
        beforeRow.run();
        passOnIf(rows.isOnTime() ? decider.push(rows.values()) : decider.pushAfter(rows.nanos(), rows.values()));
    }

    /** Takes the end of the table. */
    public void finish() {
        passOnIf(decider.end());
        advise();
    }

    public long decisions() {
        return decisions;
    }

    /** Holds the last decision. */
    public Decider decider() {
        return decider;
    }

    /** The recording that the last decision belongs to. */
    public String recording() {
        return recording;
    }

    /** The row of that recording at which the decided segment starts. */
    public long row() {
        return firstRow + decider.firstRow();
    }

    private void passOnIf(boolean decided) {
        if (decided) {
            decisions++;
            listener.accept(this);
            if (decider.offScale()) {
                advise();
            }
        }
    }

    /** Says once why the rows are unknown, if their scale is the reason. */
    private void advise() {
        String advice = advised ? null : decider.scaleAdvice();
        if (advice != null) {
            advised = true;
            log.accept(advice);
        }
    }

    private Decider newDecider() {
        rate = rows.rate();
        Decider next = live ? model.decider(rate, rows.units()) : model.recordingDecider(rate, rows.units());
        SampleRate own = new SampleRate(model.rate());
        if (model.signal() != Signal.INSTANT && !own.agreesWith(new SampleRate(rate))) {
            rows.note("Resampled the data from " + new SampleRate(rate) + " samples a second to the model's " + own
                    + ".");
        }
        return next;
    }
}
