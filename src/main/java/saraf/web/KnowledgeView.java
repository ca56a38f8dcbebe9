package saraf.web;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import saraf.device.Remote;
import saraf.device.TaughtSnapshot;
import saraf.learn.Model;
import saraf.signal.convert.Channels;

/** What changes only when the device is taught or told something. */
record KnowledgeView(
        String name,
        String task,
        String signal,
        String network,
        float rate,
        List<String> channels,
        List<TaughtSnapshot.Taught> classes,
        List<LessonView> lessons,
        @Nullable String undo,
        @Nullable String redo,
        boolean trained,
        int uploadLimit,
        ReportView report,
        @Nullable MapView map,
        @Nullable WeightsView weights,
        @Nullable BoundaryView boundary,
        SimulatorControls.@Nullable Controls simulator) {

    static KnowledgeView of(Remote device, TaughtSnapshot known, SimulatorControls.@Nullable Controls simulator) {
        Model model = known.model();
        List<String> channels = device.channels();
        return new KnowledgeView(
                device.config().name(),
                known.settings().task().name().toLowerCase(Locale.ROOT),
                known.settings().signal().name().toLowerCase(Locale.ROOT),
                known.settings().network().toString(),
                Floats.reading(device.rate()),
                channels.stream().limit(Floats.shown(channels.size())).toList(),
                known.classes(),
                LessonView.of(known.lessons(), channels.size()),
                known.undo(),
                known.redo(),
                model != null,
                Routes.UPLOAD_BYTES,
                ReportView.of(known),
                model == null ? null : MapView.of(model),
                model == null ? null : WeightsView.of(model),
                model == null ? null : BoundaryView.of(model, known.lessons(), new Channels(channels, device.units())),
                simulator);
    }
}
