package saraf.device.teach;

import java.util.ArrayList;
import java.util.List;
import org.tinylog.Logger;
import saraf.Limits;
import saraf.config.ClassNames;
import saraf.device.lessons.ClassSlots;

/** Which class the learn button teaches. The next button goes round the classes. */
final class ClassPicker {
    private final TaughtEditor editor;
    private int position;

    ClassPicker(TaughtEditor editor) {
        this.editor = editor;
    }

    String picked() {
        List<String> choices = choices();
        return choices.get(Math.min(position, choices.size() - 1));
    }

    void next() {
        position = (position + 1) % choices().size();
        Logger.info("The learn button now teaches '{}'.", picked());
    }

    /** Where the configuration names no classes, there is always a new one at the end. */
    private List<String> choices() {
        ClassSlots classes = editor.state().classes();
        List<String> choices = new ArrayList<>(classes.classes());
        choices.remove(ClassNames.NOTHING);
        if (choices.isEmpty()
                || (classes.configured().isEmpty() && classes.names().size() < Limits.CLASSES)) {
            int number = choices.size() + 1;
            while (choices.contains("class-" + number)) {
                number++;
            }
            choices.add("class-" + number);
        }
        return choices;
    }
}
