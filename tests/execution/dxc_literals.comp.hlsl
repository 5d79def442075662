// RUN: -V --hlsl-dialect dxc
#include "support/put.hlsl.h"

[[vk::binding(0)]] StructuredBuffer<int> input;  // INPUT: -65536 31

[numthreads(1, 1, 1)]
void main() {
  put((input[0] & 0xFF000000) >> 24);  // EXPECT: -1
  put((input[0] & 0xFF000000u) >> 24);  // EXPECT: 255
  put(int(65536 * 65536 / 1024));  // EXPECT: 4194304
  put((1 << uint(input[1])) > 0); put((1 << input[1]) > 0);  // EXPECT: true false
  const bool isNegative = input[0] < 0;
  double chosen = isNegative ? 0.1 : 0.2;
  put(chosen == 0.1L);  // EXPECT: true
  chosen = select(isNegative, input[1] < 0 ? 0.3 : -0.7, 0.9);
  put(chosen == -0.7L);  // EXPECT: true
  put(chosen * (isNegative ? 0.1 : 0.2) == chosen * 0.1L);  // EXPECT: true
  chosen = -(isNegative ? 0.1 : 0.2) * 0.5 + 1;
  put(abs(chosen - 0.95L) < 1e-12L);  // EXPECT: true
  chosen = 0.2 / (isNegative ? 2.0 : 4.0);
  put(chosen == 0.1L);  // EXPECT: true
  chosen = (isNegative ? 0.1 : 0.2) * 2.0f;
  put(chosen == double(0.2f));  // EXPECT: true
  chosen = float(isNegative ? 0.1 : 0.2);
  put(chosen == double(0.1f));  // EXPECT: true
  put(sizeof(1l)); put(sizeof(1ll));  // EXPECT: 4 8
}
