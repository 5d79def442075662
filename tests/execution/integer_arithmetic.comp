#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

void main() {
  BOTH(V(7) + V(-9))  // EXPECT: -2
  BOTH(V(7) - V(9) - V(1))  // EXPECT: -3
  BOTH(V(2) + V(3) * V(4))  // EXPECT: 14
  BOTH(V(-7) / V(2))  // EXPECT: -3
  BOTH(V(17) % V(5))  // EXPECT: 2
  BOTH(V(0xFFFFFFFEu) / V(2u))  // EXPECT: 0x7FFFFFFF
  BOTH(V(0xFFFFFFFFu) % V(10u))  // EXPECT: 5
  // Overflow keeps the low 32 bits.
  BOTH(V(0x7FFFFFFF) + V(1))  // EXPECT: 0x80000000
  BOTH(V(0u) - V(1u))  // EXPECT: 0xFFFFFFFF
  BOTH(V(65536) * V(65537))  // EXPECT: 65536
  BOTH(-V(1u))  // EXPECT: 0xFFFFFFFF
  BOTH(-V(0x80000000))  // EXPECT: 0x80000000
  // The left operand alone decides whether a shift keeps the sign.
  BOTH(V(-16) >> V(2u))  // EXPECT: -4
  BOTH(V(0x80000000u) >> V(31))  // EXPECT: 1
  BOTH(V(3) << V(30))  // EXPECT: 0xC0000000
  BOTH(V(ivec2(1, 2)) << V(3u))  // EXPECT: 8 16
  BOTH(V(1) << V(2) + V(1))  // EXPECT: 8
  BOTH(V(12) & V(10))  // EXPECT: 8
  BOTH(V(12) | V(10))  // EXPECT: 14
  BOTH(V(12) ^ V(10))  // EXPECT: 6
  BOTH(V(1) | V(6) ^ V(7) & V(3))  // EXPECT: 5
  BOTH(~V(5))  // EXPECT: -6
  BOTH(V(-1) < V(1))  // EXPECT: true
  BOTH(V(0xFFFFFFFFu) < V(1u))  // EXPECT: false
  BOTH(V(3) <= V(3))  // EXPECT: true
  BOTH(V(3u) >= V(4u))  // EXPECT: false
  BOTH(V(100) / V(ivec3(3, -7, 200)))  // EXPECT: 33 -14 0
  BOTH(V(uvec2(9, 10)) % V(4u))  // EXPECT: 1 2
  BOTH(V(true) ^^ V(true))  // EXPECT: false
  BOTH(V(true) || V(true) && V(false))  // EXPECT: true
  BOTH(V(010) + V(0x10))  // EXPECT: 24
}
