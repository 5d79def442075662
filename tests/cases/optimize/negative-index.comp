// The first copy of the body has a negative index in a branch that never runs. It must still be valid.
// RUN: -V -O
// CHECK-NOT: OpLoopMerge
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int first; int values[4]; };

void main() {
  [[unroll]] for (int i = 0; i < 4; ++i) {
    if (i > first) values[i] += values[i - 1];
  }
}
