#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "support/put.h"

#ifndef FOLD
HIDE(int8_t) HIDE(uint8_t) HIDE(int16_t) HIDE(uint16_t) HIDE(int64_t) HIDE(uint64_t) HIDE(float16_t)
#endif

void main() {
  // Each width wraps at its own size.
  BOTH(int(V(int8_t(127)) + V(int8_t(1))))  // EXPECT: -128
  BOTH(uint(V(uint8_t(200)) * V(uint8_t(2))))  // EXPECT: 144
  BOTH(uint(V(0us) - V(1us)))  // EXPECT: 65535
  BOTH(int(V(-32768s) >> V(14)))  // EXPECT: -2
  BOTH(uint(~V(uint8_t(1))))  // EXPECT: 254
  BOTH(int(int8_t(V(0x1FF))))  // EXPECT: -1
  // The source's type decides whether widening keeps the sign.
  BOTH(uint(V(int8_t(-1))))  // EXPECT: 0xFFFFFFFF
  BOTH(int(V(uint8_t(255))))  // EXPECT: 255
  BOTH(V(int8_t(127)) + V(1))  // EXPECT: 128
  BOTH(unpackUint2x32(uint64_t(V(-2))))  // EXPECT: -2 -1
  BOTH(unpackInt2x32(int64_t(V(0xFFFFFFFFu))))  // EXPECT: -1 0

  BOTH(unpackUint2x32(V(0xFFFFFFFFul) * V(0xFFFFFFFFul)))  // EXPECT: 1 0xFFFFFFFE
  BOTH(unpackInt2x32(V(1l) << V(40)))  // EXPECT: 0 256
  BOTH(int(V(-10000000000l) / V(1000000000l)))  // EXPECT: -10
  BOTH(V(0x8000000000000000ul) > V(1ul))  // EXPECT: true
  BOTH(float(V(0x8000000000000000ul)))  // EXPECT: 9223372036854775808.0

  BOTH(float(V(1.5hf) * V(2.5hf)))  // EXPECT: 3.75
  BOTH(uint(float16BitsToUint16(V(-2.0hf))))  // EXPECT: 0xC000
  BOTH(pack32(u8vec4(V(uvec4(1, 2, 3, 4)))))  // EXPECT: 0x04030201
  BOTH(ivec2(unpack16(V(0xFFFF0002))))  // EXPECT: 2 -1
}
