#version 450
// RUN: -E
// A token keeps the line that it is written on, even as the very first byte after a continuation.
int first = 1 +\
2;
// CHECK-NOT: + 2;
// CHECK: int first = 1 +
// CHECK: 2;
