#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "support/put.h"

#ifndef FOLD
HIDE(int8_t) HIDE(uint8_t) HIDE(int16_t) HIDE(uint16_t) HIDE(i16vec4) HIDE(i64vec4) HIDE(u64vec4)
#endif

void main() {
  BOTH(ivec4(bitCount(V(i16vec4(-1, 0, 5, -32768)))))  // EXPECT: 16 0 2 1
  BOTH(ivec4(findLSB(V(i16vec4(-1, 0, 12, -32768)))))  // EXPECT: 0 -1 2 15
  BOTH(ivec4(findMSB(V(i16vec4(-1, 0, 12, -13)))))  // EXPECT: -1 -1 3 3
  BOTH(int(findMSB(V(uint8_t(0x80)))))  // EXPECT: 7
  BOTH(int(bitfieldReverse(V(int8_t(3)))))  // EXPECT: -64
  BOTH(uint(bitfieldReverse(V(uint16_t(0x8003)))))  // EXPECT: 0xC001
  BOTH(int(bitfieldExtract(V(int16_t(0xF0)), int16_t(4), int16_t(4))))  // EXPECT: -1
  BOTH(uint(bitfieldExtract(V(uint8_t(0xF0)), int8_t(4), int8_t(4))))  // EXPECT: 15
  BOTH(int(bitfieldInsert(V(int8_t(1)), V(int8_t(-2)), int8_t(4), int8_t(4))))  // EXPECT: -31

  BOTH(ivec4(bitCount(V(i64vec4(-1, 0, 0x300000001l, 7)))))  // EXPECT: 64 0 3 3
  BOTH(ivec4(findLSB(V(u64vec4(0, 8, 0x600000000ul, 0x600000002ul)))))  // EXPECT: -1 3 33 1
  BOTH(ivec4(findMSB(V(u64vec4(0, 0x80000000ul, 0x600000002ul, ~0ul)))))  // EXPECT: -1 31 34 63
  BOTH(ivec4(findMSB(V(i64vec4(-1, -13, -0x100000001l, 0x80000000l)))))  // EXPECT: -1 3 32 31
}
