#version 460
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_control_flow_attributes2 : require
// RUN: --target-env vulkan1.2
layout(binding = 0) buffer Data { int n; };
void main() {
  [[unroll]] for (int i = 0; i < 4; ++i) n += i;
  [[dont_unroll]] while (n > 9) n /= 2;
  [[dependency_length(3)]] do { ++n; } while (n < 5);
  [[min_iterations(2), max_iterations(7)]] for (int i = 0; i < n; ++i) {}
  [[flatten]] if (n == 1) n = 2;
  [[branch]] switch (n) { case 0: n = 3; }
}
// CHECK: Unroll
// CHECK: DontUnroll
// CHECK: DependencyLength 3
// CHECK: MinIterations|MaxIterations 2 7
// CHECK: Flatten
// CHECK: DontFlatten
