#version 460
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
// RUN: --target-env vulkan1.0
// RUN: --target-env vulkan1.2
layout(binding = 0) buffer Data { float16_t weight; uint8_t level; i16vec2 offset; };
void main() {
  weight = float16_t(float(weight) * float(uint(level)));
  offset = i16vec2(ivec2(offset) + 1);
}
// CHECK: OpFConvert %float
// CHECK: OpUConvert %uint
// CHECK: OpFConvert %half
// CHECK: OpSConvert %v2int
// CHECK: OpSConvert %v2short
// CHECK-NOT: OpCapability Float16
// CHECK-NOT: OpCapability Int16
// CHECK-NOT: OpCapability Int8
