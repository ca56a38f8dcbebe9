package saraf.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class DoublesAtTheEdgeTest {
    private static Model train(Examples.Builder examples) {
        return Trainer.train(examples.build(), Settings.DEFAULT.with("network", "perceptron"))
                .model();
    }

    private static Examples.Builder builder() {
        return Examples.builder(List.of("y", "z"));
    }

    private static Model tilt() {
        return train(builder().add("flat", 0.02, 0.98).add("upright", 0.99, -0.04));
    }

    @Test
    void doublesGiveTheSameModelAsText() {
        assertThat(tilt().pack())
                .isEqualTo(train(builder().add("flat", "0.02", "0.98").add("upright", "0.99", "-0.04"))
                        .pack());
    }

    @Test
    void aSampleNeedsOneValueForEachChannel() {
        Decider decider = tilt().decider();
        assertThat(decider.push(1.0, 0.0)).isTrue();
        assertThat(decider.best()).isEqualTo(1);
        assertThatThrownBy(() -> decider.push(1.0)).hasMessageContaining("give one for each of [y, z]");
        assertThatThrownBy(() -> decider.push(1.0, 0.0, 0.0)).hasMessageContaining("has 3 values");
        assertThatThrownBy(() -> decider.push(new long[3])).hasMessageContaining("has 3 values");
    }

    @Test
    void whatIsNoNumberIsRefused() {
        assertThatThrownBy(() -> tilt().decider().push(Double.NaN, 0)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> builder().add("flat", Double.NEGATIVE_INFINITY, 0))
                .hasMessageContaining("beyond the limit");
    }
}
