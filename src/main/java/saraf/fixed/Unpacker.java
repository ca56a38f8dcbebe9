package saraf.fixed;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Reads what a {@link Packer} wrote. Bytes that make no sense raise an unchecked exception, and no length is trusted
 * beyond the bytes that are left.
 */
public final class Unpacker {
    private final ByteBuffer in;
    private final int format;

    public Unpacker(byte[] bytes, int format) {
        in = ByteBuffer.wrap(bytes);
        this.format = format;
    }

    /** The version of the model file that the bytes were written in. */
    public int format() {
        return format;
    }

    public int number() {
        return in.getInt();
    }

    /** A number that must lie from {@code least} to {@code most}. */
    public int number(int least, int most) {
        int value = number();
        require(value >= least && value <= most);
        return value;
    }

    public boolean flag() {
        return number(0, 1) == 1;
    }

    public long longNumber() {
        return in.getLong();
    }

    public int[] ints() {
        int[] values = new int[count(Integer.BYTES)];
        in.asIntBuffer().get(values);
        in.position(in.position() + values.length * Integer.BYTES);
        return values;
    }

    public long[] longs() {
        long[] values = new long[count(Long.BYTES)];
        in.asLongBuffer().get(values);
        in.position(in.position() + values.length * Long.BYTES);
        return values;
    }

    public int[][] rows() {
        int[][] rows = new int[count(Integer.BYTES)][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = ints();
        }
        return rows;
    }

    public String text() {
        byte[] bytes = new byte[count(1)];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    public List<String> texts() {
        String[] texts = new String[count(Integer.BYTES)];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = text();
        }
        return List.of(texts);
    }

    public <E extends Enum<E>> E constant(Class<E> type) {
        return Enum.valueOf(type, text());
    }

    /** Refuses bytes whose parts do not fit together. */
    public void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException("the value before byte " + in.position() + " makes no sense");
        }
    }

    private int count(int bytesEach) {
        return number(0, in.remaining() / bytesEach);
    }
}
