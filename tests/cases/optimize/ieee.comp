// Only identities that hold for NaNs, infinities and both zeros are used.
// RUN: -V -O
// CHECK: OpFMul %float
// CHECK: %float_0
// CHECK: OpFAdd %float
// CHECK: %float_0
// CHECK: OpFSub
// CHECK: OpFOrdEqual
// CHECK: OpFDiv %float %float_1 %float_0
// CHECK-NOT: OpFNegate
#version 450
layout(binding = 0) buffer Data { float x; float results[]; };

void main() {
  float value = x;
  float zero = 0.0;
  results[0] = value * zero;
  results[1] = value + zero;
  results[2] = value - value;
  results[3] = float(value == value);
  results[4] = 1.0 / zero;
  results[5] = -(-value);
}
