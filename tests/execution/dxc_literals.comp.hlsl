// RUN: -V --hlsl-dialect dxc
#include "support/put.hlsl.h"

[[vk::binding(0)]] StructuredBuffer<int> input;  // INPUT: -65536 31

[numthreads(1, 1, 1)]
void main() {
  put((input[0] & 0xFF000000) >> 24);  // EXPECT: -1
  put((input[0] & 0xFF000000u) >> 24);  // EXPECT: 255
  put(int(65536 * 65536 / 1024));  // EXPECT: 4194304
  put((1 << uint(input[1])) > 0); put((1 << input[1]) > 0);  // EXPECT: true false
  put(sizeof(1l)); put(sizeof(1ll));  // EXPECT: 4 8
}
