package saraf.signal.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.data.Wav;

class SoundFinderTest {
    private static final int RATE = 16_000;

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.0001, 0.02})
    void eachSoundIsCaughtOnceWhateverTheBackground(double noise) {
        // Five frames before it, 16 that it touches or 17, and 15 after.
        assertThat(lengths(noise, beep(0.3), pause(0.6), beep(0.3)))
                .hasSize(2)
                .allMatch(length -> length == 36 || length == 37);
    }

    @Test
    void aBriefGapDoesNotSplitAWord() {
        assertThat(lengths(0.001, beep(0.2), pause(0.2), beep(0.2))).hasSize(1);
    }

    @Test
    void noiseAndWhatGoesOnAreNoEvents() {
        assertThat(lengths(0.02, pause(30), beep(2.4), pause(4), beep(10))).isEmpty();
    }

    @Test
    void aSoundThatTheEndCutsShortIsCaught() {
        SoundFinder finder = new SoundFinder();
        MelSpectrogramTest.frames(Wav.joined(List.of(pause(1), beep(0.3))))
                .forEach(frame -> assertThat(finder.push(frame)).isFalse());

        assertThat(finder.end()).isTrue();
        assertThat(finder.end()).isFalse();
    }

    private static List<Integer> lengths(double noise, Wav... parts) {
        Wav audio = Wav.joined(List.of(pause(1), Wav.joined(List.of(parts)), pause(1)))
                .noisy(noise, new Random(1));
        return new SoundFinder()
                .all(MelSpectrogramTest.frames(audio)).stream().map(List::size).toList();
    }

    private static Wav beep(double seconds) {
        return Wav.tone(RATE, 700, 0.3, seconds);
    }

    private static Wav pause(double seconds) {
        return Wav.silence(RATE, seconds);
    }
}
