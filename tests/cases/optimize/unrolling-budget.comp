// Neither a loop that does not ask nor one beyond the budget is unrolled.
// RUN: -V -O
// CHECK: OpLoopMerge
// CHECK: None
// CHECK: OpLoopMerge
// CHECK: Unroll
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int values[]; };

void main() {
  for (int i = 0; i < 2; ++i) values[i] = i;
  [[unroll]] for (int i = 0; i < 100000000; ++i) values[i] += i;
}
