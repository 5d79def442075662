#version 450
// RUN: -V -x -o shader.inc
// CHECK: 0x07230203,0x00010000,
// CHECK-NOT: uint32_t
void main() {}
