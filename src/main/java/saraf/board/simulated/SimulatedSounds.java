package saraf.board.simulated;

import java.util.Random;
import java.util.function.BooleanSupplier;
import saraf.board.Clock;

/**
 * What a simulated microphone hears: a background, and now and then a word or a knock, a little different each time.
 * Words are a buzz or a hiss through two resonances, as in a formant synthesiser. Any thread may call.
 */
public final class SimulatedSounds {
    public static final int SAMPLE_RATE = 16_000;

    /** A stretch of a sound: how much buzz and hiss it has, and its two resonances in hertz. */
    private record Phone(double seconds, double buzz, double hiss, double low, double high) {
        static Phone voiced(double seconds, double low, double high) {
            return new Phone(seconds, 1, 0, low, high);
        }

        static Phone hissed(double seconds, double strength, double low, double high) {
            return new Phone(seconds, 0, strength, low, high);
        }
    }

    /** Something that is heard once. */
    public enum Utterance {
        YES(Phone.voiced(0.1, 280, 2200), Phone.voiced(0.16, 560, 1800), Phone.hissed(0.16, 0.4, 3600, 5500)),
        NO(Phone.voiced(0.1, 250, 1400), Phone.voiced(0.16, 520, 950), Phone.voiced(0.14, 340, 750)),
        STOP(
                Phone.hissed(0.13, 0.4, 3600, 5500),
                Phone.hissed(0.06, 0, 400, 1700),
                Phone.voiced(0.18, 720, 1100),
                Phone.hissed(0.06, 0, 400, 900),
                Phone.hissed(0.03, 0.5, 400, 900)),
        TAPPING(Phone.hissed(0.02, 4, 180, 620), Phone.hissed(0.13, 0, 180, 620), Phone.hissed(0.02, 4, 180, 620)),
        COUGH(Phone.hissed(0.08, 2, 900, 1600), Phone.hissed(0.2, 0.7, 1300, 2700));

        @SuppressWarnings("ImmutableEnumChecker") // It is never written to.
        private final Phone[] phones;

        Utterance(Phone... phones) {
            this.phones = phones;
        }
    }

    /** Something that goes on. */
    public enum Background {
        QUIET(0, 0, 0),
        MOTOR(0.05, 0, 0),
        WHINING_MOTOR(0.05, 0.02, 0),
        RATTLING_MOTOR(0.05, 0, 0.15);

        private final double hum;
        private final double whine;
        private final double rattle;

        Background(double hum, double whine, double rattle) {
            this.hum = hum;
            this.whine = whine;
            this.rattle = rattle;
        }
    }

    private static final long SAMPLE_NANOS = Clock.SECOND / SAMPLE_RATE;
    private static final int FRAME = SAMPLE_RATE / 50;
    private static final double ROOM_NOISE = 0.001;
    private static final double MOTOR_HERTZ = 100;
    private static final double WHINE_HERTZ = 3100;
    private static final int RATTLE_SAMPLES = SAMPLE_RATE / 7;

    private final Clock clock;
    private final Random random;
    private final BooleanSupplier connected;
    private final Resonance low = new Resonance();
    private final Resonance high = new Resonance();
    private Background background = Background.QUIET;
    private Phone[] phones = {};
    private int phone;
    private double elapsed;
    private double pace;
    private double pitch;
    private double loudness;
    private long samples;

    SimulatedSounds(Clock clock, Random random, BooleanSupplier connected) {
        this.clock = clock;
        this.random = random;
        this.connected = connected;
        samples = clock.nanos() / SAMPLE_NANOS;
    }

    public synchronized void say(Utterance utterance) {
        phones = utterance.phones;
        phone = 0;
        elapsed = 0;
        pace = 0.85 + 0.3 * random.nextDouble();
        pitch = 110 + 30 * random.nextDouble();
        loudness = 0.1 + 0.1 * random.nextDouble();
    }

    public synchronized void play(Background next) {
        background = next;
    }

    public synchronized Background background() {
        return background;
    }

    public boolean connected() {
        return connected.getAsBoolean();
    }

    /** The samples whose time has come. A sound card keeps no more than a second of them either. */
    public synchronized int due() {
        long now = clock.nanos() / SAMPLE_NANOS;
        samples = Math.max(samples, now - SAMPLE_RATE);
        return (int) (now - samples);
    }

    /** Whether a whole frame of them waits. */
    public boolean pending() {
        return due() >= FRAME;
    }

    /** The next sample, within ±{@code fullScale}. */
    public synchronized int next(int fullScale) {
        double time = (double) samples++ / SAMPLE_RATE;
        double rattle = background.rattle * Math.exp(-(samples % RATTLE_SAMPLES) / 200.0);
        double sound = (ROOM_NOISE + background.hum / 8 + rattle) * noise()
                + background.hum * sawtooth(time * MOTOR_HERTZ)
                + background.whine * Math.sin(2 * Math.PI * WHINE_HERTZ * time)
                + (phone < phones.length ? speak(time) : 0);
        return (int) (Math.max(-1, Math.min(1, sound)) * fullScale);
    }

    private double speak(double time) {
        Phone now = phones[phone];
        double source = now.buzz * sawtooth(time * pitch) + now.hiss * noise();
        elapsed += pace / SAMPLE_RATE;
        if (elapsed > now.seconds) {
            elapsed = 0;
            phone++;
        }
        return loudness * (low.filter(source, now.low) + 2 * high.filter(source, now.high));
    }

    private double noise() {
        return 2 * random.nextDouble() - 1;
    }

    private static double sawtooth(double turns) {
        return 2 * (turns - Math.floor(turns)) - 1;
    }

    /** A two-pole band-pass filter, about 150 Hz wide. */
    private static final class Resonance {
        private static final double POLE = 0.97;

        private double last;
        private double beforeLast;

        double filter(double input, double hertz) {
            double angle = 2 * Math.PI * hertz / SAMPLE_RATE;
            double output = 2 * (1 - POLE) * Math.sin(angle) * input
                    + 2 * POLE * Math.cos(angle) * last
                    - POLE * POLE * beforeLast;
            beforeLast = last;
            last = output;
            return output;
        }
    }
}
