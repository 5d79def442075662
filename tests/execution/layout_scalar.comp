#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "support/put.h"

// INPUT: 0x00030201 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17
struct Vertex { ivec3 position; int material; };
layout(scalar, binding = 0) buffer Block {
  uint8_t small;
  uint16_t medium;
  ivec3 triples[2];
  mat2x3 matrix;
  Vertex vertex;
};

void main() {
  put(uvec2(small, medium));  // EXPECT: 1 3
  put(triples[V(1)]);  // EXPECT: 4 5 6
  put(matrix);  // EXPECT: 7 8 9 10 11 12
  Vertex copy = vertex;
  put(ivec4(copy.position, copy.material));  // EXPECT: 13 14 15 16
}
