#version 460
// RUN: --target-env vulkan1.2
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { uint bits; float16_t a, b; vec2 pair; };
void main() {
  a = bits > 0 ? a : b;
  pair = unpackHalf2x16(bits) * 2.0;
}
// CHECK: UnpackHalf2x16
// CHECK-NOT: RelaxedPrecision
