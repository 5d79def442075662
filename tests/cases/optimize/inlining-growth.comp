// RUN: -V -O
// A small function is copied for each call, and a large one with many calls is not.
#version 450
layout(binding = 0) buffer Cells { float cell[]; };
#define FOUR(call, i) call(i * 3u); call(i * 5u + 1u); call(i * 7u + 2u); call(i * 9u + 3u);
void small(uint i) { cell[i] = cell[i] > 0.5 ? sqrt(cell[i + 1u]) : cell[i + 2u] / cell[i + 3u]; }
void medium(uint i) { FOUR(small, i) FOUR(small, ~i) FOUR(small, i >> 1) }
void large(uint i) { FOUR(medium, i) }
void main() { FOUR(large, gl_GlobalInvocationID.x) }
// CHECK: OpFunctionCall %void %large
// CHECK-NOT: %small
// CHECK-NOT: %medium
