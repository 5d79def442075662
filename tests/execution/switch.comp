#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

// Each statement that runs leaves its digit.
int trace(int selector) {
  int digits = 0;
  switch (selector) {
    case 0: digits = digits * 10 + 1;
    case 1:
    case -1: digits = digits * 10 + 2; break;
    case 2: digits = digits * 10 + 3;
    default: digits = digits * 10 + 4;
    case 3: digits = digits * 10 + 5; if (selector == 3) break;
    case 2 + 2: return digits * 10 + 6;
  }
  return digits;
}

void main() {
  put(ivec3(trace(0), trace(1), trace(-1)));  // EXPECT: 12 2 2
  put(ivec4(trace(2), trace(3), trace(4), trace(77)));  // EXPECT: 3456 5 6 456

  // break leaves the switch, and continue goes on with the loop.
  int digits = 0;
  for (uint i = 0u; i < V(4u); ++i) {
    switch (i) {
      case 0u: continue;
      case 1u: break;
      case 2u:
        switch (digits) {
          case 1: digits = 15; break;
        }
        digits = digits * 10 + 7;
    }
    digits = digits * 10 + int(i);
  }
  put(digits);  // EXPECT: 15723

  int evaluations = 0;
  switch (evaluations++) {}
  switch (evaluations++) { case 5: evaluations = 50; }
  put(evaluations);  // EXPECT: 2
}
