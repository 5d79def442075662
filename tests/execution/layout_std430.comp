#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

// Each word of the input holds its own index, so a value says where it was read.
// INPUT: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
// INPUT: 32 33 34 35 36 37 38 39 40 41 42 43
struct Padded { ivec2 pair; int single; };
layout(std430, binding = 0) readonly buffer Block {
  int array[3];
  ivec3 triples[2];
  Padded padded[2];
  mat2 columns;
  layout(row_major) mat2x3 rows;
  double wide;
  ivec4 rest[];
};
layout(push_constant) uniform Push { int first; int tight[2]; layout(offset = 64) ivec2 far; } push;

void main() {
  put(array[V(2)]);  // EXPECT: 2
  put(triples[V(1)]);  // EXPECT: 8 9 10
  put(ivec2(padded[0].single, padded[V(1)].single));  // EXPECT: 14 18
  put(columns);  // EXPECT: 20 21 22 23
  put(rows);  // EXPECT: 24 26 28 25 27 29
  put(unpackDouble2x32(wide));  // EXPECT: 30 31
  put(rest[V(2)].y);  // EXPECT: 41
  // The buffer has 1024 words, and 32 of them come before the array.
  put(rest.length());  // EXPECT: 248
  put(ivec4(push.first, push.tight[1], push.far));  // EXPECT: 0 2 16 17
}
