package saraf.signal.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import saraf.Allocation;
import saraf.data.Wav;
import saraf.fixed.Reading;

class MelSpectrogramTest {
    @ParameterizedTest
    @ValueSource(ints = {8000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000})
    void aToneHasItsLevelInItsBandAtAnyRate(int rate) {
        // Half of full scale is -6 dB, and the filter that peaks at 983 Hz loses a little at its sides.
        List<long[]> frames = frames(Wav.tone(rate, 983, 0.5, 1));

        assertThat(frames).hasSize(49).allSatisfy(frame -> {
            assertThat(frame[10]).isBetween(Reading.parse("-6.7"), Reading.parse("-6.5"));
            assertThat(frame[20]).isLessThan(Reading.of(-60));
        });
    }

    @Test
    void theLevelsOfNoiseAreThoseOfFloatingPoint() {
        Wav noise = Wav.silence(16_000, 0.032).noisy(0.001, new Random(1));
        long[] frame = frames(noise).get(0);

        for (int band = 0; band < MelBands.COUNT; band++) {
            assertThat((double) frame[band] / Reading.ONE).isCloseTo(level(noise.samples(), band), within(0.1));
        }
    }

    @Test
    void bandsThatTheRateCannotHoldAreSilent() {
        long[] frame = frames(Wav.silence(8000, 0.1).noisy(0.1, new Random(1))).get(0);

        assertThat(Arrays.stream(frame).filter(level -> level == Reading.of(-120)))
                .hasSize(8);
        assertThat(frame[23]).isGreaterThan(Reading.of(-40));
    }

    @Test
    void anOffsetIsNoSound() {
        double[] offset = new double[4800];
        Arrays.fill(offset, -1);

        assertThat(frames(new Wav(48_000, offset)).get(0)).containsOnly(Reading.of(-120));
    }

    @Test
    void aFrameAllocatesNothing() {
        MelSpectrogram spectrogram = new MelSpectrogram(16_000);

        assertThat(Allocation.bytes(2000, () -> spectrogram.push(1000))).isZero();
    }

    @Test
    void everyKindOfSampleIsReadAlike() {
        byte[] ieee = ByteBuffer.allocate(12)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(-0.25f)
                .putFloat(7f)
                .putFloat(0f)
                .array();
        int quarter = -Pcm.FULL_SCALE / 4;

        assertThat(new Pcm(8000, 1, 1, false).mono(new byte[] {96}, 0)).isEqualTo(quarter);
        assertThat(new Pcm(8000, 1, 3, false).mono(new byte[] {0, 0, -32}, 0)).isEqualTo(quarter);
        assertThat(new Pcm(8000, 2, 2, false).mono(new byte[] {0, -64, 0, 0}, 0))
                .isEqualTo(quarter);
        assertThat(IntStream.of(0, 4, 8).map(at -> new Pcm(8000, 1, 4, true).mono(ieee, at)))
                .containsExactly(quarter, Pcm.FULL_SCALE, 0);
    }

    static List<long[]> frames(Wav audio) {
        MelSpectrogram spectrogram = new MelSpectrogram(audio.rate());
        List<long[]> frames = new ArrayList<>();
        for (double sample : audio.samples()) {
            if (spectrogram.push((int) (sample * Pcm.FULL_SCALE))) {
                frames.add(spectrogram.frame().clone());
            }
        }
        return frames;
    }

    private static double level(double[] samples, int band) {
        int size = samples.length;
        double power = 0;
        for (int bin = 0; bin < size / 2; bin++) {
            double hertz = 16_000.0 * bin / size;
            double rising = (hertz - MelBands.start(band)) / (MelBands.start(band + 1) - MelBands.start(band));
            double falling = (MelBands.start(band + 2) - hertz) / (MelBands.start(band + 2) - MelBands.start(band + 1));
            double real = 0;
            double imaginary = 0;
            for (int t = 0; t < size; t++) {
                double tapered = samples[t] * Math.pow(Math.sin(Math.PI * (t + 0.5) / size), 2);
                real += tapered * Math.cos(2 * Math.PI * bin * t / size);
                imaginary += tapered * Math.sin(2 * Math.PI * bin * t / size);
            }
            power += Math.max(0, Math.min(rising, falling)) * (real * real + imaginary * imaginary);
        }
        return 10 * Math.log10(power * 32 / 3 / size / size);
    }
}
