#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "support/put.h"

#ifndef FOLD
HIDE(float16_t) HIDE(int64_t) HIDE(uint64_t)
#endif

void main() {
  // Each step is rounded to its type.
  BOTH(int(V(16777216.0) + V(1.0)))  // EXPECT: 16777216
  BOTH(int(V(0.53) * V(100.0)))  // EXPECT: 52
  BOTH(int(V(0.58) * V(100.0)))  // EXPECT: 58
  BOTH(int(V(0.999999999)))  // EXPECT: 1
  BOTH(V(1e-60) == 0.0)  // EXPECT: true
  BOTH(double(V(0.1)) == V(0.1LF))  // EXPECT: false
  BOTH(int(V(2048.0hf) + V(1.0hf)))  // EXPECT: 2048
  BOTH(float(V(0.3hf)))  // EXPECT: 0.300048828125
  BOTH(isinf(V(3e38) * V(2.0)))  // EXPECT: true
  BOTH(int(dot(V(vec2(16777216.0, 1.0)), V(vec2(1.0)))))  // EXPECT: 16777216
  BOTH(int((V(mat2(16777216.0, 0.0, 1.0, 0.0)) * V(vec2(1.0))).x))  // EXPECT: 16777216
  BOTH(float(V(33554435)))  // EXPECT: 33554436.0

  // Through a double, these would become ties and round down.
  const float ofInteger = float(0x1000001000000001UL);
  put(floatBitsToUint(ofInteger));  // EXPECT: 1568669697
  put(floatBitsToUint(1.00000005960464477539062500001));  // EXPECT: 1065353217
  put(floatBitsToUint(1.000000059604644775390625));  // EXPECT: 1065353216
  put(int(2049.00000000000000000001hf));  // EXPECT: 2050

  // A signalling NaN keeps its bits.
  BOTH(floatBitsToUint(uintBitsToFloat(V(0x7F800001u))))  // EXPECT: 2139095041
}
