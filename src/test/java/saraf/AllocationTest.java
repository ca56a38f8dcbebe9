package saraf;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
    private int steps;
    private long[] kept = {};

    @ParameterizedTest
    @ValueSource(ints = {1000, 1999, 2000, 2999})
    void oneAllocationAnywhereAfterTheWarmUpIsCounted(int step) {
        assertThat(bytesWhenAllocatingAt(step)).isGreaterThanOrEqualTo(100 * Long.BYTES);
    }

    @Test
    void theFirstRunMaySetThingsUp() {
        assertThat(bytesWhenAllocatingAt(0)).isZero();
        assertThat(kept).hasSize(100);
    }

    private long bytesWhenAllocatingAt(int step) {
        return Allocation.bytes(1000, () -> kept = steps++ == step ? new long[100] : kept);
    }
}
