#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

void main() {
  BOTH(int(V(2.9)))  // EXPECT: 2
  BOTH(int(V(-2.9)))  // EXPECT: -2
  BOTH(uint(V(3000000000.0)))  // EXPECT: 3000000000
  BOTH(uint(V(-1)))  // EXPECT: 0xFFFFFFFF
  BOTH(float(V(-3)))  // EXPECT: -3.0
  BOTH(float(V(0x80000000u)))  // EXPECT: 2147483648.0
  BOTH(float(V(16777217)))  // EXPECT: 16777216.0
  BOTH(int(double(V(16777217))))  // EXPECT: 16777217
  BOTH(bvec3(V(vec3(0.0, -0.0, 0.1))))  // EXPECT: false false true
  BOTH(bvec2(V(ivec2(0, -4))))  // EXPECT: false true
  BOTH(vec2(V(bvec2(true, false))))  // EXPECT: 1.0 0.0
  BOTH(ivec2(V(bvec2(false, true))))  // EXPECT: 0 1
  // Implicitly, an int becomes a uint, and either becomes a float.
  BOTH(V(-1) < V(1u))  // EXPECT: false
  BOTH(V(-2) / V(2u))  // EXPECT: 0x7FFFFFFF
  BOTH(V(1) / V(2) + V(0.5))  // EXPECT: 0.5
  BOTH(V(1) / V(2.0))  // EXPECT: 0.5
  BOTH(V(ivec2(1, 2)) * V(1.5))  // EXPECT: 1.5 3.0
  BOTH(V(true) ? V(1) : V(2.5))  // EXPECT: 1.0
  // A constructor takes components in order, and drops what is left of its last argument.
  BOTH(vec4(V(1), V(bvec2(true, false)), V(uvec3(7, 8, 9))))  // EXPECT: 1.0 1.0 0.0 7.0
  BOTH(ivec3(V(2.5)))  // EXPECT: 2 2 2
  BOTH(float(V(ivec3(4, 5, 6))))  // EXPECT: 4.0
  BOTH(ivec3(V(mat2(1, 2, 3, 4))))  // EXPECT: 1 2 3
  BOTH(floatBitsToInt(V(-2.0)))  // EXPECT: 0xC0000000
  BOTH(uintBitsToFloat(V(0x3FC00000u)))  // EXPECT: 1.5
}
