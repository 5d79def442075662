#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

void main() {
  BOTH(bitCount(V(ivec2(-1, 5))))  // EXPECT: 32 2
  BOTH(findLSB(V(ivec2(0, 12))))  // EXPECT: -1 2
  BOTH(findMSB(V(ivec4(0, -1, 12, -13))))  // EXPECT: -1 -1 3 3
  BOTH(findMSB(V(0xFFFFFFFFu)))  // EXPECT: 31
  BOTH(bitfieldReverse(V(3u)))  // EXPECT: 0xC0000000
  BOTH(bitfieldExtract(V(0xF0), V(4), V(4)))  // EXPECT: -1
  BOTH(bitfieldExtract(V(0xF0u), V(4), V(4)))  // EXPECT: 15
  BOTH(bitfieldInsert(V(0xFFFFu), V(0x12u), V(4), V(8)))  // EXPECT: 0xF12F
  BOTH(packUnorm4x8(V(vec4(0, 1, 2, 0.2))))  // EXPECT: 0x33FFFF00
  BOTH(packUnorm2x16(V(vec2(1, 0.2))))  // EXPECT: 0x3333FFFF
  BOTH(packSnorm2x16(V(vec2(-1, 1))))  // EXPECT: 0x7FFF8001
  BOTH(packHalf2x16(V(vec2(1, -2))))  // EXPECT: 0xC0003C00
  BOTH(unpackUnorm4x8(V(0x33FF0000u)))  // EXPECT: 0.0 0.0 ~1.0 ~0.2
  BOTH(unpackSnorm2x16(V(0x7FFF8000u)))  // EXPECT: ~-1.0 ~1.0
  BOTH(unpackDouble2x32(V(1.0lf)))  // EXPECT: 0 0x3FF00000
  BOTH(float(packDouble2x32(V(uvec2(0, 0x40080000)))))  // EXPECT: 3.0
  BOTH(packSnorm4x8(V(vec4(-1, 1, 0, -2))))  // EXPECT: 0x81007F81
  BOTH(unpackHalf2x16(V(0xC0003800u)))  // EXPECT: 0.5 -2.0

  uint carry, high, low;
  put(uaddCarry(V(0xFFFFFFFFu), V(3u), carry));  // EXPECT: 2
  put(carry);  // EXPECT: 1
  put(usubBorrow(V(5u), V(3u), carry));  // EXPECT: 2
  put(carry);  // EXPECT: 0
  umulExtended(V(0x80000001u), V(6u), high, low);
  put(uvec2(high, low));  // EXPECT: 3 6
  ivec2 product;
  imulExtended(V(-2), V(3), product.y, product.x);
  put(product);  // EXPECT: -6 -1
  vec3 whole = vec3(0);
  put(modf(V(vec2(2.75, -1.5)), whole.zx));  // EXPECT: 0.75 -0.5
  put(whole);  // EXPECT: -1.0 0.0 2.0
  float exponent;
  put(frexp(V(12.0), product.x));  // EXPECT: 0.75
  put(product.x);  // EXPECT: 4
  frexp(V(0.25), exponent);
  put(exponent);  // EXPECT: -1.0
}
