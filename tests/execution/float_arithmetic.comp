#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

void main() {
  BOTH(V(1.5) + V(0.25))  // EXPECT: 1.75
  BOTH(V(8.0) / V(4.0) / V(2.0))  // EXPECT: 1.0
  BOTH(V(2.0) - V(vec3(1, 2, 3)))  // EXPECT: 1.0 0.0 -1.0
  BOTH(V(vec2(3, 5)) * V(0.5))  // EXPECT: 1.5 2.5
  BOTH(V(vec2(3, 5)) * V(vec2(2, -1)))  // EXPECT: 6.0 -5.0
  BOTH(V(1.0) / V(vec2(2, 4)))  // EXPECT: 0.5 0.25
  // A float has 24 bits, and a double 53.
  BOTH(V(16777216.0) + V(1.0))  // EXPECT: 16777216.0
  BOTH(V(16777216.0lf) + V(1.0lf) == V(16777216.0lf))  // EXPECT: false
  BOTH(float(V(0.1lf) * V(10.0lf)))  // EXPECT: 1.0
  BOTH(V(0.0) == V(-0.0))  // EXPECT: true
  BOTH(V(vec3(1, 2, 3)) == V(vec3(1, 2, 4)))  // EXPECT: false
  BOTH(V(vec3(1, 2, 3)) != V(vec3(1, 2, 4)))  // EXPECT: true
  BOTH(V(.5e1) + V(25e-1) + V(1.F))  // EXPECT: 8.5
  BOTH(isinf(V(3.0e38) * V(10.0)))  // EXPECT: true
  BOTH(V(1.0) > V(2.0) ? V(vec2(1)) : V(vec2(2, 3)))  // EXPECT: 2.0 3.0
}
