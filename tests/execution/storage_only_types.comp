// RUN: -V
// RUN: -V -O
// CHECK-NOT: OpCapability Int8
// CHECK-NOT: OpCapability Int16
// CHECK-NOT: OpCapability Float16
// INPUT: 0x80ff0201 0xfffe0003 0xc1003e00
// EXPECT: 1.0 255.0 -128.0 3.0 -2.0
// EXPECT: -2 true 1 4294967168 255 -2.5 1.5 3 20
#version 450
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"
layout(binding = 0) readonly buffer Input { uint8_t one, two, most; int8_t least; i16vec2 pair; f16vec2 halves; };
void main() {
  put(vec3(one, most, least));
  put(vec2(pair));
  put(int(halves.y));
  put(bool(two));
  put(int(one));
  put(uint(least));
  put(int(uint8_t(int8_t(most))));
  put(float(f16vec2(vec2(halves)).y));
  put(float(f16vec2(vec2(halves)).x));
  put(int(float16_t(pair.x)));
  switch (int(two)) {
    case 2: put(20); break;
    default: put(0);
  }
}
