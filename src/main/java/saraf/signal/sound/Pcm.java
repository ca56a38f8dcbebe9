package saraf.signal.sound;

/**
 * How uncompressed audio lies in little-endian bytes, as in a WAV file and from a sound card.
 *
 * @param bytes in one channel's sample. A single byte is unsigned.
 * @param ieee whether samples are IEEE 754 numbers of four bytes, from -1 to 1, and not whole numbers
 */
public record Pcm(int sampleRate, int channels, int bytes, boolean ieee) {
    public static final int FULL_SCALE = 1 << 23;

    private static final int FRACTION_BITS = 23;
    private static final int EXPONENT_OF_ONE = 127;

    /** The bytes that all channels take for one instant. */
    public int stride() {
        return channels * bytes;
    }

    /** The mean of the channels at a place in some bytes, within ±{@link #FULL_SCALE}. Allocates nothing. */
    public int mono(byte[] audio, int at) {
        long sum = 0;
        for (int channel = 0; channel < channels; channel++) {
            sum += sample(audio, at + channel * bytes);
        }
        return (int) (sum / channels);
    }

    /** One channel's sample. */
    public int sample(byte[] audio, int at) {
        int bits = 0;
        for (int i = 0; i < bytes; i++) {
            bits = bits >>> Byte.SIZE | audio[at + i] << (Integer.SIZE - Byte.SIZE);
        }
        return ieee ? fromIeee(bits) : (bytes == 1 ? bits ^ Integer.MIN_VALUE : bits) >> Byte.SIZE;
    }

    private static int fromIeee(int bits) {
        int halvings = EXPONENT_OF_ONE - (bits >> FRACTION_BITS & 0xFF);
        int significand = FULL_SCALE | (bits & (FULL_SCALE - 1));
        int size = halvings <= 0 ? FULL_SCALE : significand >> Math.min(Integer.SIZE - 1, halvings);
        return bits < 0 ? -size : size;
    }
}
