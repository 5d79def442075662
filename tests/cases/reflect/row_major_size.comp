#version 450
// A row-major mat2x4 is four rows of 16 bytes.
// RUN: -V -q
// CHECK: Block: offset -1, type ffffffff, size 64
// CHECK: Local size X: 8
// CHECK: Local size Z: 2
layout(local_size_x = 8, local_size_z = 2) in;
layout(binding = 0) uniform Block { layout(row_major) mat2x4 m; };
void main() { vec4 column = m[0]; }
