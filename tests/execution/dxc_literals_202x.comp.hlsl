// RUN: -V --hlsl-dialect dxc --hlsl-version 202x
#include "support/put.hlsl.h"

[[vk::binding(0)]] StructuredBuffer<int> input;  // INPUT: -65536

int kind(half x) { return 16; }
int kind(float x) { return 32; }

[numthreads(1, 1, 1)]
void main() {
  put((input[0] & 0xFF000000) >> 24);  // EXPECT: 255
  put(sizeof(3000000000)); put(sizeof(0xB2D05E00)); put(sizeof(1l));  // EXPECT: 8 4 8
  half h = 1;
  put(kind(h * 2.0)); put(kind(h * 2.0h));  // EXPECT: 32 16
  put(__HLSL_VERSION);  // EXPECT: 2029
}
