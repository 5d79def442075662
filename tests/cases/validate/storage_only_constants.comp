#version 460
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
// RUN: --target-env vulkan1.2
layout(binding = 0) buffer Data { float16_t weight; uint8_t level; int16_t offset; };
void main() {
  weight = float16_t(0);
  level = uint8_t(3u);
  offset = int16_t(-1);
}
// CHECK: OpFConvert %half
// CHECK: OpUConvert %uchar
// CHECK: OpSConvert %short
// CHECK-NOT: OpCapability Float16
// CHECK-NOT: OpCapability Int16
// CHECK-NOT: OpCapability Int8
