// RUN: -V
// RUN: -V -O
// CHECK-NOT: OpCapability Int8
// CHECK-NOT: OpCapability Int16
// CHECK-NOT: OpCapability Float16
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { vec4 values; uint word; };
void main() {
  values = vec4(f16vec4(values));
  word = uint(uint8_t(word));
}
