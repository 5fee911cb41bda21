package io.keywise.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.keywise.internal.host.Wire;
import java.util.List;
import org.junit.jupiter.api.Test;

class WireTest {
  @Test
  void anyTextTravelsOnOneLine() {
    List<String> message = List.of("", "a\\n\r\n\u001e\té\\", "");
    assertThat(Wire.encode(message).lines().map(Wire::decode)).containsExactly(message);
    assertThat(Wire.decode("[gc] Pause Young")).isEmpty();
  }
}
