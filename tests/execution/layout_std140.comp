#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

// Each word of the input holds its own index, so a value says where it was read.
// INPUT: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
// INPUT: 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65
struct Small { int a; };
layout(std140, binding = 2) uniform Block {
  int scalar;
  ivec2 two;
  ivec3 three;
  int filler;
  int array[2];
  Small small;
  int afterStruct;
  mat2 columns;
  layout(row_major) mat2x3 rows;
  layout(offset = 200) int placed;
  layout(align = 128) ivec2 aligned;
};

void main() {
  put(ivec3(scalar, two));  // EXPECT: 0 2 3
  put(ivec4(three, filler));  // EXPECT: 4 5 6 7
  put(ivec2(array[0], array[V(1)]));  // EXPECT: 8 12
  put(ivec2(small.a, afterStruct));  // EXPECT: 16 20
  put(columns);  // EXPECT: 24 25 28 29
  put(rows);  // EXPECT: 32 36 40 33 37 41
  put(rows[V(1)].z);  // EXPECT: 41
  put(ivec3(placed, aligned));  // EXPECT: 50 64 65
}
