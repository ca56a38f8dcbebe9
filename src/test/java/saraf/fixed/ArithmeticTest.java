package saraf.fixed;

import static java.math.RoundingMode.FLOOR;
import static java.math.RoundingMode.HALF_UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each operation against exact arithmetic, over every size of operand. */
class ArithmeticTest {
    @Provide
    Arbitrary<Long> anySize() {
        return Combinators.combine(Arbitraries.longs(), Arbitraries.integers().between(0, 62))
                .as((bits, shift) -> Math.max(-Long.MAX_VALUE, bits >> shift));
    }

    @Property(seed = "1")
    void sumsSaturate(@ForAll long a, @ForAll long b) {
        assertThat(Wide.add(a, b)).isEqualTo(limited(big(a).add(big(b)), Long.MAX_VALUE));
    }

    @Property(seed = "2")
    void productsRoundAndSaturate(
            @ForAll("anySize") long a, @ForAll("anySize") long b, @ForAll @IntRange(max = 63) int shift) {
        assertThat(Wide.multiply(a, b, shift))
                .isEqualTo(limited(shifted(big(a).multiply(big(b)), shift), Long.MAX_VALUE));
    }

    @Property(seed = "3")
    void ratiosRoundAndSaturate(@ForAll("anySize") long a, @ForAll("anySize") long any) {
        long b = Math.max(1, Math.abs(any));
        assertThat(Wide.divide(a, b))
                .isEqualTo(big(a).divide(big(b), 0, HALF_UP).longValueExact());
        assertThat(Wide.ratio(a, b))
                .isEqualTo(limited(big(a).multiply(big(Wide.ONE)).divide(big(b), 0, HALF_UP), Long.MAX_VALUE));
        assertThat((long) Fixed.ratio(a, b))
                .isCloseTo(
                        limited(big(a).multiply(big(Fixed.ONE)).divide(big(b), 0, HALF_UP), Fixed.MAX),
                        within(Math.abs(a) < 1L << 46 ? 0L : 1L));
    }

    @Property(seed = "4")
    void rootsRoundDown(@ForAll("anySize") long a) {
        assertThat(Wide.sqrt(Math.abs(a)))
                .isEqualTo(BigInteger.valueOf(a).abs().sqrt().longValueExact());
    }

    @Property(seed = "5")
    void narrowProductsRoundAndSaturate(@ForAll int a, @ForAll int b, @ForAll @IntRange(max = Fixed.ONE) int share) {
        assertThat(Fixed.multiply(a, b)).isEqualTo(limited(shifted(big(a).multiply(big(b)), Fixed.BITS), Fixed.MAX));
        assertThat(Fixed.subtract(a, b)).isEqualTo(limited(big(a).subtract(big(b)), Fixed.MAX));
        assertThat(Fixed.part(a, share))
                .isEqualTo(shifted(big(a).multiply(big(share)), Fixed.BITS).intValueExact());
    }

    @Property(seed = "6")
    void aReadingSurvivesBeingWritten(@ForAll("anySize") long any) {
        long reading = Reading.clamp(any);
        assertThat(Reading.parse(Reading.format(reading))).isEqualTo(reading);
    }

    @Property(seed = "7")
    void eNotationIsReadExactly(@ForAll int digits, @ForAll @IntRange(min = -30, max = 30) int exponent) {
        BigDecimal exact = new BigDecimal(digits + "E" + exponent)
                .movePointRight(Reading.DECIMALS)
                .setScale(0, HALF_UP);
        assertThat(Reading.parse(digits + "E" + exponent)).isEqualTo(limited(exact, Reading.MAX));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", ".", "1.2.3", "1e", "1e+", "NaN", "0x10", "1 2", "e5", "1,5"})
    void otherTextIsNoReading(String text) {
        assertThat(Reading.tryParse(text, 0, text.length(), '.')).isEqualTo(Reading.INVALID);
    }

    @Property(seed = "8")
    void curvesAreRightToThreeSteps(@ForAll int any, @ForAll @IntRange(max = 14) int shift) {
        int x = any >> shift;
        double real = (double) x / Fixed.ONE;
        assertThat((double) Curves.sigmoid(x)).isCloseTo(Fixed.ONE / (1 + Math.exp(-real)), within(3.0));
        assertThat((double) Curves.expMinus(x)).isCloseTo(Fixed.ONE * Math.exp(-Math.max(0, real)), within(3.0));
    }

    @Property(seed = "9")
    void logarithmsAreRightToThreeSteps(@ForAll("anySize") long a) {
        assertThat((double) Curves.log2(a)).isCloseTo(Fixed.ONE * Math.log(Math.max(1, a)) / Math.log(2), within(3.0));
    }

    @Test
    void softmaxSharesOutOneEvenAtTheLimits() {
        int[] scores = {Fixed.MAX, -Fixed.MAX, Fixed.MAX};
        Curves.softmax(scores, scores);
        assertThat(scores).containsExactly(Fixed.HALF, 0, Fixed.HALF);
    }

    @Test
    void randomNumbersAreSplitMix64s() {
        assertThat(new Random(0).next()).isEqualTo(0xE220A8397B1DCDAFL);
    }

    private static BigDecimal big(long value) {
        return BigDecimal.valueOf(value);
    }

    private static BigDecimal shifted(BigDecimal value, int shift) {
        return value.divide(big(2).pow(shift)).add(new BigDecimal("0.5")).setScale(0, FLOOR);
    }

    private static long limited(BigDecimal value, long limit) {
        return value.min(big(limit)).max(big(-limit)).longValueExact();
    }
}
