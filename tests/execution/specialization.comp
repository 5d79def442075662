#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

layout(constant_id = 0) const int count = 1;  // SPECIALIZE: 0=5
layout(constant_id = 1) const float scale = 1.0;  // SPECIALIZE: 1=2.5
layout(constant_id = 2) const bool isOn = false;  // SPECIALIZE: 2=true
layout(constant_id = 3) const uint mask = 0u;  // SPECIALIZE: 3=0xF0
layout(constant_id = 4) const int untouched = -8;

const int doubled = count * 2 + untouched / 4;
const uint shifted = mask >> 4 | uint(count) << 8;
const ivec3 triple = ivec3(count, 1, doubled).zxy + 1;
const int chosen = isOn && count > 4 ? 11 : 22;
const bool isOdd = bool(count & 1);
const int negated = -count + int(isOn);

void main() {
  put(ivec2(count, untouched));  // EXPECT: 5 -8
  put(scale * 2.0);  // EXPECT: 5.0
  put(vec2(scale, count));  // EXPECT: 2.5 5.0
  put(doubled);  // EXPECT: 8
  put(shifted);  // EXPECT: 0x50F
  put(triple);  // EXPECT: 9 6 2
  put(chosen);  // EXPECT: 11
  put(isOdd);  // EXPECT: true
  put(negated);  // EXPECT: -4

  int squares[count + 1];
  for (int i = 0; i < squares.length(); ++i) squares[i] = i * i;
  put(squares.length());  // EXPECT: 6
  put(squares[count]);  // EXPECT: 25
  if (!isOn) put(99);
  const ivec2 chosen = isOn ? ivec2(count) : ivec2(untouched);
  put(chosen);  // EXPECT: 5 5
}
