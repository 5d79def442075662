// Once the loops are unrolled, the indices are constant and the array becomes values.
// RUN: -V -O
// CHECK-NOT: OpLoopMerge
// CHECK-NOT: Function Function
// CHECK: %int_11
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { float values[]; };

void main() {
  float sums[4];
  [[unroll]] for (int row = 0; row < 4; ++row) {
    sums[row] = 0.0;
    [[unroll]] for (int column = 0; column < 3; ++column) sums[row] += values[row * 3 + column];
  }
  int i = 8;
  [[unroll]] do {
    i >>= 1;
    values[i] = sums[i & 3] + sums[3];
  } while (i > 0);
}
