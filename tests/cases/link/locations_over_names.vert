#version 450
// The names are swapped, but each location has the same type on both sides.
// RUN: -V --validate-io support/swapped.frag
// CHECK: OpDecorate %b Location 0
layout(location = 0) out vec3 a;
layout(location = 1) out float b;
void main() {}
