// A loop with so many exits and variables that those stay in memory.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

layout(std430, binding = 0) buffer In { int limit; }; // INPUT: 100

#define TEN(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7) F(n##8) F(n##9)
#define ALL(F) TEN(F, a) TEN(F, b) TEN(F, c) TEN(F, d) TEN(F, e) TEN(F, f) TEN(F, g) TEN(F, h)
#define DECLARE(name) int name = 0;
#define STEP(name) ++name; if (++steps == limit) break;
#define ADD(name) sum += name;

void main() {
  ALL(DECLARE)
  int steps = 0;
  while (true) { ALL(STEP) }
  int sum = 0;
  ALL(ADD)
  put(sum); put(b9); put(c0); // EXPECT: 100 2 1
}
