// -Os keeps a function with several calls, and a loop that asks to be unrolled.
// RUN: -V -Os
// CHECK: OpFunctionCall %float %heavy
// CHECK: OpFunctionCall %float %heavy
// CHECK: Unroll
// CHECK-NOT: once
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { float values[]; };

float heavy(float x) {
  [[unroll]] for (int i = 0; i < 8; ++i) x = sin(x) * values[i] + cos(x * values[i + 8]) / exp(x - values[i + 16]);
  return x;
}

float once(float x) { return x * 3.0; }

void main() { values[0] = heavy(values[1]) + heavy(once(values[2])); }
